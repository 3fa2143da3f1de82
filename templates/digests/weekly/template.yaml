name: Weekly review
description: Lead stories, then threads of related papers, then the rest in brief.
