"""The pages of `setref serve`.

A `site` holds pages by the secrets in their links. Each `page` declares its `taps`. The folders
`home`, `table` and `tournament` have the pages, `cards` has the dialogs that they share, and `http`
puts a site on the network.
"""
