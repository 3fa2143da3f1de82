name: Compact
description: Headlines only, to scan in a minute.
