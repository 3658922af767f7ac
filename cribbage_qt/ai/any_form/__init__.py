"""The evaluation that works from `Rules`, for the forms that the standard tables do not fit."""
