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
  name-extreme-mentioned:
    program: Describe(y=Extreme(m:Mentioned, d:Direction), name)
    tags: [describe, name, group, extreme]
    weight: 2
    wordings:
      - Of {{ m }}, [which](y) is {{ d.farthest }}?
      - "[Which of {{ m }}](y) is {{ d.farthest }}?"
      - Can you name [the {{ d }} of {{ m }}](y)?
      - Looking only at {{ m }}, what is [the {{ d }} one](y)?
  choose-linked:
    program: Choose(y=Relate(x:Known, l:Link, inverse), v:Value[name], w:Rival)
    tags: [choose, name, link]
    weight: 4
    wordings:
      - "[What](y) is {{ x }} {{ l }}, {{ v.option }} or {{ w.option }}?"
      - Is [the thing that {{ x.subject }} is {{ l }}](y) {{ v.option }} or {{ w.option }}?
      - Can you tell me whether [what {{ x.subject }} is {{ l }}](y) is {{ v.option }} or {{ w.option }}?
  describe-worn:
    program: Describe(y=Find(Relate(x:Known[person], l:Link[wearing], inverse), k:Kind), a:Attribute)
    tags: [describe, link, people]
    weight: 10
    wordings:
      - {text: "What {{ a }} is [{{ x.its }} {{ k }}](y) {{ a.link }}?", when: {l: wearing}}
      - What {{ a }} is [the {{ k }} that {{ x.subject }} is {{ l }}](y) {{ a.link }}?
      - Can you tell me the {{ a }} of [the {{ k }} {{ x.subject }} is {{ l }}](y)?
      - {text: "How would you describe the {{ a }} of [{{ x.its }} {{ k }}](y)?", when: {l: wearing}}
  describe-worn-new:
    program: Describe(y=Find(Relate(n:New[person], l:Link[wearing], inverse), k:Kind), a:Attribute)
    tags: [describe, link, people]
    weight: 3
    wordings:
      - What {{ a }} is [the {{ k }} that {{ n }} is {{ l }}](y) {{ a.link }}?
      - Can you tell me the {{ a }} of [the {{ k }} {{ n }} is {{ l }}](y)?
      - {text: "What is the {{ a }} of [the {{ k }} worn by {{ n }}](y)?", when: {l: wearing}}
  choose-worn:
    program: Choose(y=Find(Relate(x:Known[person], l:Link[wearing], inverse), k:Kind), v:Value, w:Rival)
    tags: [choose, link, people]
    weight: 4
    wordings:
      - {text: "Is [{{ x.its }} {{ k }}](y) {{ v.option }} or {{ w.option }}?", when: {l: wearing}}
      - Is [the {{ k }} that {{ x.subject }} is {{ l }}](y) {{ v.option }} or {{ w.option }}?
      - Would you say [the {{ k }} {{ x.subject }} is {{ l }}](y) is {{ v.option }} or {{ w.option }}?
  is-worn:
    program: Exist(Find(y=Find(Relate(x:Known[person], l:Link[wearing], inverse), k:Kind), v:Value))
    tags: [verify, link, people]
    weight: 4
    wordings:
      - {text: "Is [{{ x.its }} {{ k }}](y) {{ v }}?", when: {l: wearing}}
      - Is [the {{ k }} that {{ x.subject }} is {{ l }}](y) {{ v }}?
      - Would you say [the {{ k }} {{ x.subject }} is {{ l }}](y) is {{ v }}?
  exist-kind-linked:
    program: Exist(Find(Relate(x:Known, l:Link, inverse), k:Kind))
    tags: [exist, link]
    weight: 1.5
    wordings:
      - Is {{ x }} {{ l }} {{ k.a }}?
      - Does {{ x }} appear to be {{ l }} {{ k.a }}?
      - Am I right in thinking {{ x.subject }} is {{ l }} {{ k.a }}?
  exist-kind-linking:
    program: Exist(Find(Relate(x:Known, l:Link), k:Kind))
    tags: [exist, link, table2-row14]
    weight: 1
    wordings:
      - Is there {{ k.a }} {{ l.of(x) }}?
      - Can you see {{ k.a }} {{ l.of(x) }}?
      - Are any {{ k.plural }} {{ l.of(x) }}?
  count-kind-linking:
    program: Count(Find(Relate(x:Known, l:Link), k:Kind))
    tags: [count, link, table2-row9]
    weight: 1
    wordings:
      - How many {{ k.plural }} are {{ l.of(x) }}?
      - What is the number of {{ k.plural }} {{ l.of(x) }}?
      - How many {{ k.plural }} can you see {{ l.of(x) }}?

  activity-known:
    program: Describe(x:Known[person, animal], activity)
    tags: [describe, activity, people]
    weight: 6
    wordings:
      - What is {{ x }} doing?
      - Can you tell me what {{ x.subject }} is doing?
      - What does {{ x }} seem to be doing?
  activity-new:
    program: Describe(n:New[person, animal], activity)
    tags: [describe, activity, people]
    weight: 1.5
    wordings:
      - What is {{ n }} doing?
      - Can you tell me what {{ n }} is doing?
      - What does {{ n }} seem to be doing?
  pose-known:
    program: Choose(x:Known[person, animal], v:Value[pose, openness], w:Rival)
    tags: [choose, pose, people]
    weight: 6
    wordings:
      - Is {{ x }} {{ v.option }} or {{ w.option }}?
      - Would you say {{ x.subject }} is {{ v.option }} or {{ w.option }}?
      - Does {{ x }} appear to be {{ v.option }} or {{ w.option }}?
  is-pose-known:
    program: Exist(Find(x:Known[person, animal], v:Value[pose]))
    tags: [verify, pose, people]
    weight: 3
    wordings:
      - Is {{ x }} {{ v }}?
      - Would you say {{ x.subject }} is {{ v }}?
      - Does {{ x }} appear to be {{ v }}?

  side-known:
    program: Describe(x:Known, side)
    tags: [describe, position]
    weight: 3
    wordings:
      - Which side of the {{ picture }} is {{ x }} on?
      - Is {{ x }} on the left or the right side of the {{ picture }}?
      - On which side of the {{ picture }} do you see {{ x }}?
      - Would you say {{ x.subject }} is more to the left or to the right of the {{ picture }}?
    follows: [side-new]
    ellipses:
      - What about {{ x.named }}?
      - And {{ x.named }}?
  side-new:
    program: Describe(n:New, side)
    tags: [describe, position]
    weight: 1.5
    wordings:
      - Which side of the {{ picture }} is {{ n }} on?
      - Is {{ n }} on the left or the right side of the {{ picture }}?
      - On which side of the {{ picture }} do you see {{ n }}?
    follows: [side-known]
    ellipses:
      - What about {{ n }}?
      - And {{ n }}?
  is-side-known:
    program: Exist(Find(x:Known, v:Value[side, level]))
    tags: [verify, position]
    weight: 2.5
    wordings:
      - Is {{ x }} {{ v }} of the {{ picture }}?
      - Would you say {{ x.subject }} is {{ v }} of the {{ picture }}?
      - Does {{ x }} appear {{ v }} of the {{ picture }}?
  level-known:
    program: Describe(x:Known, level)
    tags: [describe, position]
    weight: 2
    wordings:
      - Is {{ x }} in the top or the bottom half of the {{ picture }}?
      - Is {{ x }} nearer the top or the bottom of the {{ picture }}?
      - Which half of the {{ picture }} is {{ x }} in, top or bottom?
    follows: [level-new]
    ellipses:
      - What about {{ x.named }}?
  level-new:
    program: Describe(n:New, level)
    tags: [describe, position]
    weight: 0.8
    wordings:
      - Is {{ n }} in the top or the bottom half of the {{ picture }}?
      - Is {{ n }} nearer the top or the bottom of the {{ picture }}?
    follows: [level-known]
    ellipses:
      - And {{ n }}?
      - How about {{ n }}?
  centering-known:
    program: Describe(x:Known, centering)
    tags: [describe, position]
    weight: 2
    wordings:
      - Is {{ x }} in the middle of the {{ picture }} or off to one side?
      - From left to right, is {{ x }} in the middle of the {{ picture }} or toward a side?
      - Would you say {{ x.subject }} is in the middle or off to the side?
    follows: [centering-new]
    ellipses:
      - And {{ x.named }}?
  centering-new:
    program: Describe(n:New, centering)
    tags: [describe, position]
    weight: 0.8
    wordings:
      - Is {{ n }} in the middle of the {{ picture }} or off to one side?
      - Would you say {{ n }} is in the middle or off to the side?
    follows: [centering-known]
    ellipses:
      - What about {{ n }}?
      - And {{ n }}?
  is-higher:
    program: Exist(And(x:Known, Relate(y:Known, r:Relation[higher, lower])))
    tags: [verify, position]
    weight: 1.5
    wordings:
      - Is {{ x }} {{ r.of(y) }}?
      - Does {{ x }} appear {{ r.of(y) }}?
      - Would you say {{ x.subject }} is {{ r.of(y) }}?
  is-higher-new:
    program: Exist(And(x:Known, Relate(n:New, r:Relation[higher, lower])))
    tags: [verify, position]
    weight: 1
    wordings:
      - Is {{ x }} {{ r.of(n) }}?
      - Does {{ x }} appear {{ r.of(n) }}?
      - Would you say {{ x.subject }} is {{ r.of(n) }}?
  side-prominent:
    program: Describe(y=Extreme(Find(k:Kind), d:Direction[largest]), side)
    tags: [describe, position, extreme]
    weight: 1
    wordings:
      - Which side of the {{ picture }} is [the {{ d }} {{ k }}](y) on?
      - Is [the {{ d }} {{ k }}](y) on the left or the right side of the {{ picture }}?
  count-mentioned-side:
    program: Count(Find(m:Mentioned, v:Value[side]))
    tags: [count, group, position]
    weight: 0.6
    wordings:
      - How many of {{ m }} are {{ v }} of the {{ picture }}?
      - Of {{ m }}, how many are {{ v }} of the {{ picture }}?

  scene-location:
    program: Describe(location)
    tags: [describe, scene, table2-row29]
    weight: 1.5
    wordings:
      - Was this {{ picture }} taken indoors or outdoors?
      - Is this scene indoors or outdoors?
      - Where is this, indoors or outdoors?
      - Does the {{ picture }} show somewhere indoors or outdoors?
  scene-weather:
    program: Describe(weather)
    tags: [describe, scene, table2-row29]
    weight: 0.7
    wordings:
      - What is the weather like?
      - How would you describe the weather {{ here }}?
      - What kind of weather does the {{ picture }} show?
  describe-alike-three:
    program: Describe(z=Find(c:SaidValue, Relate(x:Known, r:Relation), Describe(y:Known, b:Attribute)), name)
    tags: [describe, name, concept, table2-row29]
    weight: 0.5
    wordings:
      - "[What](z) has {{ c }}, lies {{ r.of(x) }} and matches {{ y }} in {{ b }}?"
      - Can you name [the thing of {{ c }} that is {{ r.of(x) }} and shares {{ b.of(y) }}](z)?

captions:
  caption-present:
    weight: 8
  caption-related:
    weight: 2
  caption-extreme-kind:
    weight: 1
  caption-same:
    weight: 0
  caption-foreground:
    program: Exist(y=Extreme(Find(k:Kind[person, animal, vehicle]), largest))
    weight: 8
    wordings:
      - There is [{{ k.a }} in the foreground](y).
      - The {{ picture }} shows [{{ k.a }} in the foreground](y).
  caption-linked:
    program: Exist(And(n:New, Relate(p:New, l:Link)))
    weight: 3
    wordings:
      - "{{ n.a }} is {{ l }} {{ p.a }}."
      - The {{ picture }} shows {{ n.a }} {{ l }} {{ p.a }}.
      - There is {{ n.a }} {{ l }} {{ p.a }}.
