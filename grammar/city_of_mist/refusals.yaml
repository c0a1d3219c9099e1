no_characters: There are no characters yet.
