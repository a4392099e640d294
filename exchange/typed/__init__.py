"""Reading what people type and paste. One paste must not hold up a server, so every reader takes linear time."""
