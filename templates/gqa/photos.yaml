# Questions for photographs: names, people, what they hold, wear and do, sides of the image, and the whole scene.
compounds:
  name-category:
    program: Describe(y=Find(c:Category), name)
    tags: [describe, name, table2-row21]
    weight: 2
    wordings:
      - "[What {{ c.kind }}](y) is in the {{ picture }}?"
      - "[Which {{ c.kind }}](y) can you see {{ here }}?"
      - "[What {{ c.kind }}](y) does the {{ picture }} show?"
      - Can you tell me [what {{ c.kind }}](y) is shown?
      - What would you call [the {{ c }} in the {{ picture }}](y)?
  name-category-related:
    program: Describe(y=Find(Relate(x:Known, r:Relation), c:Category), name)
    tags: [describe, name, spatial]
    weight: 2
    wordings:
      - "[What {{ c.kind }}](y) is {{ r }} {{ x.named }}?"
      - What would you call [the {{ c }} {{ r.of(x) }}](y)?
      - If you look {{ r.of(x) }}, [what {{ c.kind }}](y) do you see?
      - Can you name [the {{ c }} that is {{ r.of(x) }}](y)?
  name-linked:
    program: Describe(y=Relate(x:Known, l:Link, inverse), name)
    tags: [describe, name, link, table2-row23, table2-row26]
    weight: 8
    wordings:
      - "[What](y) is {{ x }} {{ l }}?"
      - Can you tell me [what](y) {{ x.subject }} is {{ l }}?
      - What would you call [the thing that {{ x.subject }} is {{ l }}](y)?
  name-linked-new:
    program: Describe(y=Relate(n:New, l:Link, inverse), name)
    tags: [describe, name, link]
    weight: 2
    wordings:
      - "[What](y) is {{ n }} {{ l }}?"
      - Can you tell me [what](y) {{ n }} is {{ l }}?
      - What would you call [the thing that {{ n }} is {{ l }}](y)?
  who-linked:
    program: Describe(y=Find(Relate(x:Known, l:Link), name=person), name)
    tags: [describe, name, link, people]
    weight: 6
    wordings:
      - "[Who](y) is {{ l.of(x) }}?"
      - Can you tell me [who](y) is {{ l.of(x) }}?
      - How would you describe [the person {{ l.of(x) }}](y), in one word?
  who-linked-new:
    program: Describe(y=Find(Relate(n:New, l:Link), name=person), name)
    tags: [describe, name, link, people]
    weight: 1.5
    wordings:
      - "[Who](y) is {{ l.of(n) }}?"
      - Can you tell me [who](y) is {{ l.of(n) }}?
      - How would you describe [the person {{ l.of(n) }}](y), in one word?
