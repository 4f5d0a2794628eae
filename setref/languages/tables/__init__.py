"""The kinds of word table that a language can fill in, with what each field is for."""
