"""`python3 run.py benchmark`. docs/performance.md has the method and the figures."""
