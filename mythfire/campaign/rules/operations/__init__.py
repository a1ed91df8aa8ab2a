"""Operations by land and sea (O)."""
