"""Reading one picture: find the cards, straighten each, and name it."""
