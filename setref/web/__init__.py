"""The pages of `setref serve`.

A `site` holds pages by the secrets in their links. Each `page` declares its `taps`. The folders
`table` and `tournament` have the pages, and `http` puts a site on the network.
"""
