"""Playing friends far away: the invitation, the lobby, the chat and the notices."""
