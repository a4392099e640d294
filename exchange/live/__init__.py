"""Rendering a party once per change, and pushing it to every page that is open."""
