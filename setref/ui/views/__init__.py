"""How each command's answer is shown: as styled lines and grids, and as JSON for `--json`.

The functions whose names end in `_document` give the JSON. That of a game is in
`setref.records.game_json`.
"""
