"""Everything that setref shows: messages, views for a terminal, JSON and HTML pages."""
