"""Parties and their games: what is stored, and every change to it."""
