"""Results to take away: tables, pictures, films, worked solutions and scripts."""
