"""The one judge of every form, behind Hard, hints, reviews and drills. `evaluate` is its face.

Inside it, seats go by their *turn*: 0 is the dealer's left, and the dealer's is the last. A side's
number is that of its first turn. Scores are *needs*: the holes that a side lacks of the game hole.
"""
