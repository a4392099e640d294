"""The Django app that runs gift exchanges."""
