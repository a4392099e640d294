"""Every sentence about a game. The rules give events and reason codes; these modules word them."""
