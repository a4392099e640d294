"""Templates and static files. A package, so that a wheel carries them."""
