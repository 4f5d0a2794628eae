"""Words for "name" in Dutch, the Nordic languages, French, Italian, Portuguese and Spanish.

They never choose a column. They only keep half a name, or a heading, from being seated unnoticed.
"""

from setref.languages.tables.rosters import RosterWords

WORDS = RosterWords(name_hint="*naam*, *namn*, *navn*, *nom, *noms, *nome, *nombre*")
