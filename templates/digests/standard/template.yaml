name: Standard
description: Each paper with its authors, key sentence and links.
