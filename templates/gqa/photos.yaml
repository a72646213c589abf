# Questions for photographs: names, people, what they hold, wear and do, sides of the image, and the whole scene.
compounds:
  describe-known:
    weight: 1
  describe-new:
    weight: 3
  choose-known:
    weight: 2
  is-known:
    weight: 2
  is-new:
    weight: 2
  exist-kind:
    weight: 3
  exist-kind-related:
    weight: 1
  count-either-kind:
    weight: 0.01
  exist-either-kind:
    weight: 0.1
  is-related-new:
    weight: 5
  is-new-related:
    weight: 3
  name-known:
    program: Describe(x:Known[animal, vehicle, furniture, appliance, device, food], name)
    tags: [describe, name]
    weight: 2
    wordings:
      - What exactly is {{ x }}?
      - Can you tell me what {{ x.subject }} is, more precisely?
      - What would you call {{ x }}, more specifically?
  choose-name-known:
    program: Choose(x:Known[animal, vehicle, furniture, appliance, device, food], v:Value[name], w:Rival)
    tags: [choose, name]
    weight: 4
    wordings:
      - Is {{ x }} {{ v.option }} or {{ w.option }}?
      - Would you say {{ x.subject }} is {{ v.option }} or {{ w.option }}?
      - Does {{ x }} look more like {{ v.option }} or {{ w.option }}?
  is-name-known:
    program: Exist(Find(x:Known[animal, vehicle, furniture, appliance, device, food], v:Value[name]))
    tags: [verify, name]
    weight: 6
    wordings:
      - Is {{ x }} {{ v }}?
      - Would you say {{ x.subject }} is {{ v }}?
      - Am I right in thinking {{ x.subject }} is {{ v }}?
  name-category:
    program: Describe(y=Find(c:Category[animal, vehicle, furniture, appliance, device, food, fruit, vegetable]), name)
    tags: [describe, name, table2-row21]
    weight: 2
    wordings:
      - "[What {{ c.kind }}](y) is in the {{ picture }}?"
      - "[Which {{ c.kind }}](y) can you see {{ here }}?"
      - "[What {{ c.kind }}](y) does the {{ picture }} show?"
      - Can you tell me [what {{ c.kind }}](y) is shown?
      - What would you call [the {{ c }} in the {{ picture }}](y)?
  name-category-related:
    program: Describe(y=Find(Relate(x:Known, r:Relation), c:Category[animal, vehicle, furniture, appliance, device, food, fruit, vegetable]), name)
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
      - What would you call [the thing {{ x.subject }} is {{ l }}](y)?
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
      - "[Who](y) do you see {{ l.of(x) }}?"
  who-linked-new:
    program: Describe(y=Find(Relate(n:New, l:Link), name=person), name)
    tags: [describe, name, link, people]
    weight: 1.5
    wordings:
      - "[Who](y) is {{ l.of(n) }}?"
      - Can you tell me [who](y) is {{ l.of(n) }}?
      - "[Who](y) do you see {{ l.of(n) }}?"
  name-extreme-mentioned:
    program: Describe(y=Extreme(m:Mentioned, d:Direction[left, right, higher, lower]), name)
    tags: [describe, name, group, extreme]
    weight: 2
    wordings:
      - Of {{ m }}, [which](y) is {{ d.farthest }}?
      - "[Which of {{ m }}](y) is {{ d.farthest }}?"
      - Can you name [whichever of {{ m }} is {{ d.farthest }}](y)?
      - Looking only at {{ m }}, what is [the one {{ d.farthest }}](y)?
  name-largest-mentioned:
    program: Describe(y=Extreme(m:Mentioned, largest), name)
    tags: [describe, name, group, extreme]
    weight: 1
    wordings:
      - Of {{ m }}, [which](y) takes up the most room in the {{ picture }}?
      - "[Which of {{ m }}](y) looks largest in the {{ picture }}?"
  choose-linked:
    program: Choose(y=Relate(x:Known, l:Link, inverse), v:Value[name], w:Rival)
    tags: [choose, name, link]
    weight: 4
    wordings:
      - "[What](y) is {{ x }} {{ l }}, {{ v.option }} or {{ w.option }}?"
      - "[What](y) would you say {{ x.subject }} is {{ l }}, {{ v.option }} or {{ w.option }}?"
      - Can you tell me [what](y) {{ x.subject }} is {{ l }}, {{ v.option }} or {{ w.option }}?
  describe-worn:
    program: Describe(y=Find(Relate(x:Known[person], l:Link[wearing], inverse), k:Kind), a:Attribute)
    tags: [describe, link, people]
    weight: 10
    wordings:
      - {text: "What {{ a }} is [{{ x.its }} {{ k }}](y) {{ a.link }}?", when: {l: wearing}}
      - What {{ a }} is [the {{ k }} {{ x.subject }} is {{ l }}](y) {{ a.link }}?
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
      - Is [the {{ k }} {{ x.subject }} is {{ l }}](y) {{ v.option }} or {{ w.option }}?
      - Would you say [the {{ k }} {{ x.subject }} is {{ l }}](y) is {{ v.option }} or {{ w.option }}?
  is-worn:
    program: Exist(Find(y=Find(Relate(x:Known[person], l:Link[wearing], inverse), k:Kind), v:Value))
    tags: [verify, link, people]
    weight: 4
    wordings:
      - {text: "Is [{{ x.its }} {{ k }}](y) {{ v }}?", when: {l: wearing}}
      - Is [the {{ k }} {{ x.subject }} is {{ l }}](y) {{ v }}?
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
    program: Choose(x:Known, v:Value[pose, openness, cloudiness], w:Rival)
    tags: [choose, pose, people]
    weight: 6
    wordings:
      - Is {{ x }} {{ v.option }} or {{ w.option }}?
      - Would you say {{ x.subject }} is {{ v.option }} or {{ w.option }}?
      - Does {{ x }} appear to be {{ v.option }} or {{ w.option }}?
  pose-new:
    program: Choose(n:New, v:Value[pose, openness, cloudiness], w:Rival)
    tags: [choose, pose, people]
    weight: 2
    wordings:
      - Is {{ n }} {{ v.option }} or {{ w.option }}?
      - Would you say {{ n }} is {{ v.option }} or {{ w.option }}?
      - Does {{ n }} appear to be {{ v.option }} or {{ w.option }}?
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
    weight: 0.2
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
    weight: 0.3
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
    weight: 0.12
    wordings:
      - Is {{ x }} {{ v }} of the {{ picture }}?
      - Would you say {{ x.subject }} is {{ v }} of the {{ picture }}?
      - Does {{ x }} appear {{ v }} of the {{ picture }}?
  is-side-new:
    program: Exist(Find(n:New, v:Value[side, level]))
    tags: [verify, position]
    weight: 0.06
    wordings:
      - Is {{ n }} {{ v }} of the {{ picture }}?
      - Does {{ n }} appear {{ v }} of the {{ picture }}?
    follows: [is-side-known]
    ellipses:
      - And {{ n }}?
      - What about {{ n }}?
  level-known:
    program: Choose(x:Known, v:Value[level], w:Rival)
    tags: [choose, position]
    weight: 0.6
    wordings:
      - Is {{ x }} in the {{ v.option }} or the {{ w.option }} half of the {{ picture }}?
      - Is {{ x }} nearer the {{ v.option }} or the {{ w.option }} of the {{ picture }}?
      - Which half of the {{ picture }} is {{ x }} in, {{ v.option }} or {{ w.option }}?
    follows: [level-new]
    ellipses:
      - What about {{ x.named }}?
  level-new:
    program: Choose(n:New, v:Value[level], w:Rival)
    tags: [choose, position]
    weight: 0.3
    wordings:
      - Is {{ n }} in the {{ v.option }} or the {{ w.option }} half of the {{ picture }}?
      - Is {{ n }} nearer the {{ v.option }} or the {{ w.option }} of the {{ picture }}?
    follows: [level-known]
    ellipses:
      - And {{ n }}?
      - How about {{ n }}?
  centering-known:
    program: Describe(x:Known, centering)
    tags: [describe, position]
    weight: 0.1
    wordings:
      - From left to right, is {{ x }} in the middle of the {{ picture }} or toward a side?
      - Is {{ x }} in the middle of the {{ picture }} or off to the side?
    follows: [centering-new]
    ellipses:
      - And {{ x.named }}?
  is-centered:
    program: Exist(Find(x:Known, centering=middle))
    tags: [verify, position]
    weight: 0.045
    wordings:
      - Is {{ x }} about halfway between the left and right edges of the {{ picture }}?
      - Is {{ x }} roughly centered horizontally?
  centering-new:
    program: Describe(n:New, centering)
    tags: [describe, position]
    weight: 0.2
    wordings:
      - From left to right, is {{ n }} in the middle of the {{ picture }} or toward a side?
      - Is {{ n }} in the middle of the {{ picture }} or off to the side?
    follows: [centering-known]
    ellipses:
      - What about {{ n }}?
      - And {{ n }}?
  said-side-new:
    program: Exist(Find(c:SaidValue[side, level], n:New))
    tags: [verify, position, concept]
    weight: 3
    wordings:
      - Is {{ n }} {{ c.predicate }} too?
      - Is {{ n }} also {{ c.predicate }} of the {{ picture }}?
      - Would you say {{ n }} is {{ c.predicate }} as well?
  said-side-known:
    program: Exist(Find(c:SaidValue[side, level], x:Known))
    tags: [verify, position, concept]
    weight: 2
    wordings:
      - Is {{ x }} {{ c.predicate }} too?
      - Is {{ x }} also {{ c.predicate }} of the {{ picture }}?
  said-side-extreme:
    program: Exist(Find(c:SaidValue[side, level], y=Extreme(Find(k:Kind), d:Direction[largest])))
    tags: [verify, position, concept, extreme]
    weight: 2
    wordings:
      - Is [the {{ d }} {{ k }}](y) {{ c.predicate }} too?
      - Is [the {{ d }} {{ k }}](y) also {{ c.predicate }} of the {{ picture }}?
  exist-kind-said-side:
    program: Exist(Find(c:SaidValue[side, level], k:Kind))
    tags: [exist, position, concept]
    weight: 2
    wordings:
      - Is there {{ k.a }} {{ c.predicate }} of the {{ picture }}?
      - Can you see any {{ k.plural }} {{ c.predicate }}?
      - Are there any {{ k.plural }} {{ c.predicate }} of the {{ picture }}?
  count-kind-said-side:
    program: Count(Find(c:SaidValue[side, level], k:Kind))
    tags: [count, position, concept]
    weight: 1.5
    wordings:
      - How many {{ k.plural }} are {{ c.predicate }} of the {{ picture }}?
      - How many {{ k.plural }} can you see {{ c.predicate }}?
  same-side-new:
    program: Compare(Describe(x:Known, a:Attribute[side]), Describe(n:New, a), same)
    tags: [compare, position]
    weight: 1
    wordings:
      - Is {{ x }} {{ a.same }} of the {{ picture }} as {{ n }}?
      - Are {{ x.named }} and {{ n }} {{ a.same }} of the {{ picture }}?
  exist-kind-same-side:
    program: Exist(Find(Describe(x:Known, a:Attribute[side]), k:Kind))
    tags: [exist, position, alike]
    weight: 1
    wordings:
      - Is there {{ k.a }} {{ a.same }} of the {{ picture }} as {{ x.named }}?
      - Can you see any {{ k.plural }} {{ a.same }} of the {{ picture }} as {{ x.named }}?
  count-kind-same-side:
    program: Count(Find(Describe(x:Known, a:Attribute[side]), k:Kind))
    tags: [count, position, alike]
    weight: 1
    wordings:
      - How many {{ k.plural }} are {{ a.same }} of the {{ picture }} as {{ x.named }}?
      - How many {{ k.plural }} can you see {{ a.same }} of the {{ picture }} as {{ x.named }}?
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
  is-larger:
    program: Exist(And(x:Known, Relate(y:Known, r:Relation[larger, smaller])))
    tags: [verify, position]
    weight: 1
    wordings:
      - {text: "Does {{ x }} take up more of the {{ picture }} than {{ y }}?", when: {r: larger}}
      - {text: "Does {{ x }} take up less of the {{ picture }} than {{ y }}?", when: {r: smaller}}
  is-larger-new:
    program: Exist(And(x:Known, Relate(n:New, r:Relation[larger, smaller])))
    tags: [verify, position]
    weight: 1
    wordings:
      - {text: "Does {{ x }} take up more of the {{ picture }} than {{ n }}?", when: {r: larger}}
      - {text: "Does {{ x }} take up less of the {{ picture }} than {{ n }}?", when: {r: smaller}}
  side-prominent:
    program: Describe(y=Extreme(Find(k:Kind), d:Direction[largest]), side)
    tags: [describe, position, extreme]
    weight: 1
    wordings:
      - Which side of the {{ picture }} is [the {{ d }} {{ k }}](y) on?
      - Is [the {{ d }} {{ k }}](y) on the left or the right side of the {{ picture }}?
    follows: [side-known, side-new]
    ellipses:
      - And [the {{ d }} {{ k }}](y)?
  level-extreme:
    program: Choose(y=Extreme(Find(k:Kind), d:Direction[left, right, largest]), v:Value[level], w:Rival)
    tags: [choose, position, extreme]
    weight: 0.4
    wordings:
      - Is [the {{ d }} {{ k }}](y) in the {{ v.option }} or the {{ w.option }} half of the {{ picture }}?
      - Is [the {{ d }} {{ k }}](y) nearer the {{ v.option }} or the {{ w.option }} of the {{ picture }}?
    follows: [level-known, level-new]
    ellipses:
      - What about [the {{ d }} {{ k }}](y)?
  describe-prominent:
    program: Describe(y=Extreme(Find(k:Kind), d:Direction[largest]), a:Attribute)
    tags: [describe, extreme]
    weight: 2
    wordings:
      - What {{ a }} is [the {{ d }} {{ k }}](y) {{ a.link }}?
      - Can you tell me the {{ a }} of [the {{ d }} {{ k }}](y)?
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
      - Does the {{ picture }} show an indoor or an outdoor scene?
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
    program: Exist(y=Extreme(Find(k:Kind), largest))
    weight: 8
    wordings:
      - There is [{{ k.a }} in the foreground](y).
      - The {{ picture }} shows [{{ k.a }} in the foreground](y).
  caption-extreme-placed:
    program: Describe(y=Extreme(Find(k:Kind), d:Direction[left, right]), a:Attribute[side, level, centering])
    weight: 1
    wordings:
      - In this {{ picture }}, [the {{ d }} {{ k }}](y) is {{ answer }}.
  caption-linked:
    program: Exist(And(n:New, Relate(p:New, l:Link)))
    weight: 3
    wordings:
      - "{{ n.a }} is {{ l }} {{ p.a }}."
      - The {{ picture }} shows {{ n.a }} {{ l }} {{ p.a }}.
      - There is {{ n.a }} {{ l }} {{ p.a }}.
