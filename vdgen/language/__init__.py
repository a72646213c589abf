"""Template packs and their realisation in English."""
