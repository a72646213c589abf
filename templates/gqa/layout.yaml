# Longer questions that a sparse graph can still settle: they rest on names, boxes and single edges, not on attributes.
compounds:
  side-kind-not:
    program: Describe(y=Filter(Find(k:Kind), v:Value), a:Attribute[side])
    tags: [describe, position, negation, table2-row22]
    weight: 2
    wordings:
      - Which {{ a }} of the {{ picture }} is [the {{ k }} that isn't {{ v }}](y) on?
      - On which {{ a }} of the {{ picture }} do you see [the {{ k }} that is not {{ v }}](y)?
  name-category-said-side:
    program: Describe(y=Find(c:SaidValue[side, level], k:Category[animal, vehicle, furniture, appliance, device]), name)
    tags: [describe, name, position, concept]
    weight: 3
    wordings:
      - "[What {{ k.kind }}](y) is {{ c.predicate }} of the {{ picture }}?"
      - "[Which {{ k.kind }}](y) can you see {{ c.predicate }}?"
  name-category-same-side:
    program: Describe(y=Find(Describe(x:Known, a:Attribute[side]), k:Category[animal, vehicle, furniture, appliance, device]), name)
    tags: [describe, name, position, alike]
    weight: 2
    wordings:
      - "[What {{ k.kind }}](y) is {{ a.same }} of the {{ picture }} as {{ x.named }}?"
      - "[Which {{ k.kind }}](y) can you see {{ a.same }} as {{ x.named }}?"
  choose-kind-said-side:
    program: Choose(y=Find(c:SaidValue[side, level], k:Kind), v:Value, w:Rival)
    tags: [choose, position, concept]
    weight: 3
    wordings:
      - Is [the {{ k }} {{ c.predicate }}](y) {{ v.option }} or {{ w.option }}?
      - Would you say [the {{ k }} {{ c.predicate }}](y) is {{ v.option }} or {{ w.option }}?
  describe-largest-said-side:
    program: Describe(y=Extreme(Find(c:SaidValue[side, level], k:Kind), d:Direction[largest]), a:Attribute)
    tags: [describe, position, concept, extreme]
    weight: 3
    wordings:
      - What {{ a }} is [the {{ d }} {{ k }} {{ c.predicate }}](y) {{ a.link }}?
      - Can you tell me the {{ a }} of [the {{ d }} {{ k }} {{ c.predicate }}](y)?
  level-largest-related:
    program: Choose(y=Extreme(Find(Relate(x:Known, r:Relation), k:Kind), d:Direction[largest]), v:Value[level], w:Rival)
    tags: [choose, position, spatial, extreme]
    wordings:
      - Is [the {{ d }} {{ k }} {{ r.of(x) }}](y) in the {{ v.option }} or the {{ w.option }} half of the {{ picture }}?
      - Is [the {{ d }} {{ k }} {{ r.of(x) }}](y) nearer the {{ v.option }} or the {{ w.option }} of the {{ picture }}?
  is-level-largest-related:
    program: Exist(Find(y=Extreme(Find(Relate(x:Known, r:Relation), k:Kind), d:Direction[largest]), v:Value[level]))
    tags: [verify, position, spatial, extreme]
    wordings:
      - Is [the {{ d }} {{ k }} {{ r.of(x) }}](y) {{ v }} of the {{ picture }}?
      - Does [the {{ d }} {{ k }} {{ r.of(x) }}](y) appear {{ v }} of the {{ picture }}?
  is-side-largest-mentioned:
    program: Exist(Find(y=Extreme(m:Mentioned, d:Direction[largest]), v:Value[side, level]))
    tags: [verify, position, group, extreme]
    wordings:
      - Is [the {{ d }} of {{ m }}](y) {{ v }} of the {{ picture }}?
      - Does [the {{ d }} of {{ m }}](y) appear {{ v }} of the {{ picture }}?
  side-largest-other:
    program: Describe(y=Extreme(Exclude(Find(k:Kind), o:Other), d:Direction[largest]), a:Attribute[side])
    tags: [describe, position, other, extreme]
    weight: 2
    wordings:
      - Which {{ a }} of the {{ picture }} is [the {{ d }} of the {{ o }} {{ k.plural }}](y) on?
      - On which {{ a }} of the {{ picture }} do you see [the {{ d }} of the {{ o }} {{ k.plural }}](y)?

  same-side-two-new:
    program: Compare(Describe(n:New, a:Attribute[side]), Describe(p:New, a), same)
    tags: [compare, position, table2-row20]
    weight: 0.5
    wordings:
      - Are {{ n }} and {{ p }} {{ a.same }} of the {{ picture }}?
      - Is {{ n }} {{ a.same }} of the {{ picture }} as {{ p }}?
  same-side-extreme-new:
    program: Compare(Describe(y=Extreme(Find(k:Kind), d:Direction[left, right, largest]), a:Attribute[side]), Describe(n:New, a), same)
    tags: [compare, position, extreme]
    weight: 0.5
    wordings:
      - Are [the {{ d }} {{ k }}](y) and {{ n }} {{ a.same }} of the {{ picture }}?
      - Is [the {{ d }} {{ k }}](y) {{ a.same }} of the {{ picture }} as {{ n }}?
  more-kind-left-than-right:
    program: Compare(Count(Find(Relate(x:Known, left), k:Kind)), Count(Find(Relate(x, right), k)), q:Quantity)
    tags: [compare, count, spatial]
    wordings:
      - Are there {{ q }} {{ k.plural }} to {{ x.its }} left than to {{ x.its }} right?
      - Does the {{ picture }} show {{ q }} {{ k.plural }} to {{ x.its }} left than to {{ x.its }} right?

  is-related-extreme:
    program: Exist(And(x:Known, Relate(y=Extreme(Find(k:Kind), d:Direction[left, right, largest]), r:Relation)))
    tags: [verify, spatial, extreme]
    weight: 2
    wordings:
      - Is {{ x }} {{ r }} [the {{ d }} {{ k }}](y)?
      - Would you say {{ x.subject }} is {{ r }} [the {{ d }} {{ k }}](y)?
  is-extreme-kind-related:
    program: Exist(And(y=Extreme(Find(k:Kind), d:Direction[left, right, largest]), Relate(x:Known, r:Relation)))
    tags: [verify, spatial, extreme]
    weight: 2
    wordings:
      - Would you say [the {{ d }} {{ k }}](y) is {{ r }} {{ x.named }}?
      - Is [the {{ d }} {{ k }}](y) {{ r }} {{ x.named }}?
  is-new-related-new:
    program: Exist(And(n:New, Relate(p:New, r:Relation)))
    tags: [verify, spatial]
    weight: 0.5
    wordings:
      - Is {{ n }} {{ r }} {{ p }}?
      - Would you say {{ n }} is {{ r }} {{ p }}?
  is-new-related-extreme:
    program: Exist(And(n:New, Relate(y=Extreme(Find(k:Kind), d:Direction[left, right, largest]), r:Relation)))
    tags: [verify, spatial, extreme]
    weight: 0.5
    wordings:
      - Is {{ n }} {{ r }} [the {{ d }} {{ k }}](y)?
      - Would you say {{ n }} is {{ r }} [the {{ d }} {{ k }}](y)?
  is-extreme-kind-related-new:
    program: Exist(And(y=Extreme(Find(k:Kind), d:Direction[left, right, largest]), Relate(n:New, r:Relation)))
    tags: [verify, spatial, extreme]
    weight: 0.5
    wordings:
      - Is [the {{ d }} {{ k }}](y) {{ r }} {{ n }}?
      - Would you say [the {{ d }} {{ k }}](y) is {{ r }} {{ n }}?
  is-either-related-new:
    program: Exist(And(Or(x:Known, y:Known), Relate(n:New, r:Relation)))
    tags: [verify, spatial]
    wordings:
      - Is either {{ x.named }} or {{ y }} {{ r }} {{ n }}?
      - Would you say that either {{ x.named }} or {{ y }} is {{ r }} {{ n }}?

  exist-kind-related-largest:
    program: Exist(Find(Relate(y=Extreme(Find(j:Kind), d:Direction[largest]), r:Relation), k:Kind))
    tags: [exist, spatial, extreme]
    weight: 0.5
    wordings:
      - Is there {{ k.a }} {{ r }} [the {{ d }} {{ j }}](y)?
      - Can you see any {{ k.plural }} {{ r }} [the {{ d }} {{ j }}](y)?
  count-kind-related-largest:
    program: Count(Find(Relate(y=Extreme(Find(j:Kind), d:Direction[largest]), r:Relation), k:Kind))
    tags: [count, spatial, extreme]
    weight: 0.5
    wordings:
      - How many {{ k.plural }} are {{ r }} [the {{ d }} {{ j }}](y)?
      - How many {{ k.plural }} can you see {{ r }} [the {{ d }} {{ j }}](y)?
  count-kind-related-largest-mentioned:
    program: Count(Find(Relate(y=Extreme(m:Mentioned, d:Direction[largest]), r:Relation), k:Kind))
    tags: [count, spatial, group, extreme]
    weight: 0.5
    wordings:
      - How many {{ k.plural }} are {{ r }} [the {{ d }} of {{ m }}](y)?
      - How many {{ k.plural }} can you see {{ r }} [the {{ d }} of {{ m }}](y)?
  exist-kind-same-side-new:
    program: Exist(Find(Describe(n:New, a:Attribute[side]), k:Kind))
    tags: [exist, position, alike]
    weight: 0.5
    wordings:
      - Is there {{ k.a }} {{ a.same }} of the {{ picture }} as {{ n }}?
      - Can you see any {{ k.plural }} {{ a.same }} of the {{ picture }} as {{ n }}?
  count-kind-same-side-new:
    program: Count(Find(Describe(n:New, a:Attribute[side]), k:Kind))
    tags: [count, position, alike]
    weight: 0.5
    wordings:
      - How many {{ k.plural }} are {{ a.same }} of the {{ picture }} as {{ n }}?
      - How many {{ k.plural }} can you see {{ a.same }} of the {{ picture }} as {{ n }}?
  count-kind-not-said-side:
    program: Count(Filter(c:SaidValue[side, level], Find(k:Kind)))
    tags: [count, position, concept, negation]
    wordings:
      - How many {{ k.plural }} are not {{ c.predicate }} of the {{ picture }}?
      - How many {{ k.plural }} can you see that aren't {{ c.predicate }}?
  count-kind-opposite-side:
    program: Count(Filter(Describe(x:Known, a:Attribute[side]), Find(k:Kind)))
    tags: [count, position, negation]
    wordings:
      - How many {{ k.plural }} are on the opposite {{ a }} of the {{ picture }} from {{ x.named }}?
      - How many {{ k.plural }} can you see on the opposite {{ a }} from {{ x.named }}?
  exist-kind-opposite-side:
    program: Exist(Filter(Describe(x:Known, a:Attribute[side]), Find(k:Kind)))
    tags: [exist, position, negation]
    wordings:
      - Are there any {{ k.plural }} on the opposite {{ a }} of the {{ picture }} from {{ x.named }}?
      - Can you see {{ k.a }} on the opposite {{ a }} of the {{ picture }} from {{ x.named }}?
  exist-kind-not-related-new:
    program: Exist(Exclude(Find(k:Kind), Relate(n:New, r:Relation)))
    tags: [exist, spatial, negation]
    weight: 0.3
    wordings:
      - Is there {{ k.a }} that is not {{ r }} {{ n }}?
      - Can you see any {{ k.plural }} that aren't {{ r }} {{ n }}?
  count-kind-not-related-new:
    program: Count(Exclude(Find(k:Kind), Relate(n:New, r:Relation)))
    tags: [count, spatial, negation]
    weight: 0.3
    wordings:
      - How many {{ k.plural }} are not {{ r }} {{ n }}?
      - How many {{ k.plural }} can you see that aren't {{ r }} {{ n }}?
  exist-either-kind-related:
    program: Exist(And(Or(Find(k:Kind), Find(j:Kind)), Relate(x:Known, r:Relation)))
    tags: [exist, spatial]
    weight: 0.08
    wordings:
      - If you look {{ r.of(x) }}, do you see any {{ k.plural }} or {{ j.plural }}?
      - "{{ r.of(x) }}, is there either {{ k.a }} or {{ j.a }}?"
  count-either-kind-related:
    program: Count(And(Or(Find(k:Kind), Find(j:Kind)), Relate(x:Known, r:Relation)))
    tags: [count, spatial]
    weight: 0.5
    wordings:
      - If you look {{ r.of(x) }}, how many {{ k.plural }} and {{ j.plural }} are there in all?
      - "{{ r.of(x) }}, how many {{ k.plural }} and {{ j.plural }} can you see altogether?"
  exist-kind-related-both-new:
    program: Exist(Find(And(Relate(x:Known, r:Relation), Relate(n:New, s:Relation)), k:Kind))
    tags: [exist, spatial]
    wordings:
      - Is there {{ k.a }} that is both {{ r.of(x) }} and {{ s }} {{ n }}?
      - Can you see any {{ k.plural }} that are {{ r.of(x) }} but {{ s }} {{ n }}?
  count-kind-related-both-new:
    program: Count(Find(And(Relate(x:Known, r:Relation), Relate(n:New, s:Relation)), k:Kind))
    tags: [count, spatial]
    weight: 0.5
    wordings:
      - How many {{ k.plural }} are both {{ r.of(x) }} and {{ s }} {{ n }}?
      - How many {{ k.plural }} can you see {{ r.of(x) }} but {{ s }} {{ n }}?

  name-linked-extreme:
    program: Describe(z=Relate(y=Extreme(Find(k:Kind), d:Direction[left, right, largest]), l:Link, inverse), name)
    tags: [describe, name, link, extreme]
    weight: 2
    wordings:
      - "[What](z) is [the {{ d }} {{ k }}](y) {{ l }}?"
      - Can you tell me [what](z) [the {{ d }} {{ k }}](y) is {{ l }}?
  describe-worn-extreme:
    program: Describe(z=Find(Relate(y=Extreme(Find(j:Kind[person]), d:Direction[left, right, largest]), l:Link[wearing], inverse), k:Kind), a:Attribute)
    tags: [describe, link, people, extreme]
    weight: 3
    wordings:
      - How would you describe the {{ a }} of [the {{ k }}](z) that [the {{ d }} {{ j }}](y) is {{ l }}?
      - Can you tell me the {{ a }} of [the {{ k }}](z) that [the {{ d }} {{ j }}](y) is {{ l }}?
  choose-linked-new:
    program: Choose(y=Relate(n:New, l:Link, inverse), v:Value[name], w:Rival)
    tags: [choose, name, link]
    wordings:
      - "[What](y) is {{ n }} {{ l }}, {{ v.option }} or {{ w.option }}?"
      - "[What](y) would you say {{ n }} is {{ l }}, {{ v.option }} or {{ w.option }}?"
  choose-worn-new:
    program: Choose(y=Find(Relate(n:New[person], l:Link[wearing], inverse), k:Kind), v:Value, w:Rival)
    tags: [choose, link, people]
    wordings:
      - Is [the {{ k }} that {{ n }} is {{ l }}](y) {{ v.option }} or {{ w.option }}?
      - Would you say [the {{ k }} {{ n }} is {{ l }}](y) is {{ v.option }} or {{ w.option }}?
