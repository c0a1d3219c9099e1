"""The one reader of the YAML and JSON that people write: casts, cases, settings and grammars."""
