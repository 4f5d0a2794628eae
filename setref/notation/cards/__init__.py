"""Cards in codes and in words, English or Russian. `card_reader` is the way in."""
