"""Cards in codes and in words, English or Russian. `reader` is the way in."""
