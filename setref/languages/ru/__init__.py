"""Russian. The words and the messages are model-written."""
