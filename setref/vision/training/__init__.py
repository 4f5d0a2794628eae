"""Drawing pictures of cards, and training the networks on them. The wheel leaves this out."""
