"""The learner's observation, actions, network and file of weights."""
