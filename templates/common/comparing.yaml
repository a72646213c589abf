# Comparisons of two attribute values or two numbers.
compounds:
  same-known:
    program: Compare(Describe(x:Known, a:Attribute), Describe(y:Known, a), same)
    tags: [compare]
    weight: 2
    wordings:
      - Is {{ x }} {{ a.same }} as {{ y }}?
      - Does {{ x }} have the same {{ a }} as {{ y }}?
      - Are {{ x.named }} and {{ y }} {{ a.same }}?
      - Would you say {{ x.subject }} is {{ a.same }} as {{ y }}?
      - Does {{ x }} match {{ y }} in {{ a }}?
      - Do {{ x.named }} and {{ y }} share the same {{ a }}?
  different-known:
    program: Compare(Describe(x:Known, a:Attribute), Describe(y:Known, a), different)
    tags: [compare]
    weight: 1
    wordings:
      - Is {{ x }} {{ a.different }} from {{ y }}?
      - Does {{ x }} differ from {{ y }} in {{ a }}?
      - Would you say {{ x.subject }} is {{ a.different }} from {{ y }}?
      - Do {{ x.named }} and {{ y }} differ in {{ a }}?
  same-known-new:
    program: Compare(Describe(x:Known, a:Attribute), Describe(n:New, a), same)
    tags: [compare]
    weight: 1.3
    wordings:
      - Is {{ x }} {{ a.same }} as {{ n }}?
      - Does {{ x }} have the same {{ a }} as {{ n }}?
      - Are {{ x.named }} and {{ n }} {{ a.same }}?
      - Would you say {{ x.subject }} is {{ a.same }} as {{ n }}?
      - Does {{ x }} match {{ n }} in {{ a }}?
  same-new:
    program: Compare(Describe(n:New, a:Attribute), Describe(p:New, a), same)
    tags: [compare, table1-row18, table2-row20]
    weight: 0.25
    wordings:
      - Is {{ n }} {{ a.same }} as {{ p }}?
      - Does {{ n }} have the same {{ a }} as {{ p }}?
      - Are {{ n }} and {{ p }} {{ a.same }}?
      - Would you say {{ n }} is {{ a.same }} as {{ p }}?
      - Do {{ n }} and {{ p }} match in {{ a }}?
  same-known-extreme:
    program: Compare(Describe(x:Known, a:Attribute), Describe(y=Extreme(d:Direction), a), same)
    tags: [compare, extreme]
    weight: 0.5
    wordings:
      - Is {{ x }} {{ a.same }} as [the {{ d }} {{ thing }}](y)?
      - Does {{ x }} have the same {{ a }} as [the {{ thing }} {{ d.farthest }}](y)?
      - Are {{ x.named }} and [the {{ d }} {{ thing }}](y) {{ a.same }}?
      - Does {{ x }} match [the {{ d }} {{ thing }}](y) in {{ a }}?
  same-known-extreme-kind:
    program: Compare(Describe(x:Known, a:Attribute), Describe(y=Extreme(Find(k:Kind), d:Direction), a), same)
    tags: [compare, extreme]
    weight: 0.7
    wordings:
      - Is {{ x }} {{ a.same }} as [the {{ d }} {{ k }}](y)?
      - Does {{ x }} have the same {{ a }} as [the {{ k }} {{ d.farthest }}](y)?
      - Are {{ x.named }} and [the {{ d }} {{ k }}](y) {{ a.same }}?
      - Does {{ x }} match [the {{ d }} {{ k }}](y) in {{ a }}?
  same-extreme-among-known:
    program: Compare(Describe(y=Extreme(g:Group, d:Direction), a:Attribute), Describe(x:Known, a), same)
    tags: [compare, extreme, group]
    weight: 2
    wordings:
      - Is [the {{ d }} of {{ g }}](y) {{ a.same }} as {{ x }}?
      - Does [the {{ d }} of {{ g }}](y) have the same {{ a }} as {{ x }}?
      - Among {{ g }}, does [the one {{ d.farthest }}](y) match {{ x }} in {{ a }}?
      - Are [the {{ d }} of {{ g }}](y) and {{ x }} {{ a.same }}?
  same-kind-related-known:
    program: Compare(Describe(z=Find(Relate(x:Known, r:Relation), k:Kind), a:Attribute), Describe(y:Known, a), same)
    tags: [compare, spatial]
    weight: 0.6
    wordings:
      - Is [the {{ k }} {{ r.of(x) }}](z) {{ a.same }} as {{ y }}?
      - Does [the {{ k }} {{ r.of(x) }}](z) have the same {{ a }} as {{ y }}?
      - Looking only {{ r.of(x) }}, does [the {{ k }}](z) match {{ y }} in {{ a }}?
  same-known-said-value:
    program: Exist(Find(c:SaidValue, x:Known))
    tags: [compare, concept]
    weight: 2
    wordings:
      - Is {{ x.named }} {{ c.predicate }} too?
      - Does {{ x.named }} have {{ c.same }}?
      - Would you say {{ x.named }} is also {{ c.predicate }}?
      - Does {{ x.named }} share {{ c }}?
  same-new-said-value:
    program: Exist(Find(c:SaidValue, n:New))
    tags: [compare, concept]
    weight: 2
    wordings:
      - Is {{ n }} {{ c.predicate }} too?
      - Does {{ n }} have {{ c.same }}?
      - Would you say {{ n }} is also {{ c.predicate }}?
      - Does {{ n }} share {{ c }}?
  same-extreme-kind-said-value:
    program: Exist(Find(c:SaidValue, y=Extreme(Find(k:Kind), d:Direction)))
    tags: [compare, concept, extreme]
    weight: 1.5
    wordings:
      - Is [the {{ d }} {{ k }}](y) {{ c.predicate }}?
      - Does [the {{ k }} {{ d.farthest }}](y) have {{ c.same }}?
      - Would you say [the {{ d }} {{ k }}](y) is {{ c.predicate }}?
      - Does [the {{ d }} {{ k }}](y) share {{ c }}?

  more-kind:
    program: Compare(Count(Find(k:Kind)), Count(Find(j:Kind)), q:Quantity)
    tags: [compare, numbers]
    weight: 0.3
    wordings:
      - Are there {{ q }} {{ k.plural }} than {{ j.plural }} {{ here }}?
      - Is the number of {{ k.plural }} {{ q.greater }} than the number of {{ j.plural }}?
      - Does the {{ picture }} show {{ q }} {{ k.plural }} than {{ j.plural }}?
      - Do you count {{ q }} {{ k.plural }} than {{ j.plural }}?
      - Would you say there are {{ q }} {{ k.plural }} than {{ j.plural }}?
  equal-kind:
    program: Compare(Count(Find(k:Kind)), Count(Find(j:Kind)), same)
    tags: [compare, numbers]
    weight: 0.15
    wordings:
      - Are there exactly as many {{ k.plural }} as {{ j.plural }}?
      - Is the number of {{ k.plural }} the same as the number of {{ j.plural }}?
      - Does the {{ picture }} show equal numbers of {{ k.plural }} and {{ j.plural }}?
  more-related:
    program: Compare(Count(Relate(x:Known, r:Relation)), Count(Relate(y:Known, s:Relation)), q:Quantity)
    tags: [compare, numbers, spatial]
    weight: 1
    wordings:
      - Are there {{ q }} {{ things }} {{ r.of(x) }} than {{ s.of(y) }}?
      - Is the number of {{ things }} {{ r.of(x) }} {{ q.greater }} than the number {{ s.of(y) }}?
      - Do you count {{ q }} {{ things }} {{ r.of(x) }} than {{ s.of(y) }}?
      - Do {{ q }} {{ things }} lie {{ r.of(x) }} than {{ s.of(y) }}?
  more-kind-related:
    program: Compare(Count(Find(Relate(x:Known, r:Relation), k:Kind)), Count(Find(Relate(y:Known, s:Relation), k)), q:Quantity)
    tags: [compare, numbers, spatial]
    weight: 1
    wordings:
      - Are there {{ q }} {{ k.plural }} {{ r.of(x) }} than {{ s.of(y) }}?
      - Are there {{ q }} {{ k.plural }} {{ r.of(x) }} than there are {{ k.plural }} {{ s.of(y) }}?
      - Do you count {{ q }} {{ k.plural }} {{ r.of(x) }} than {{ s.of(y) }}?
      - Do {{ q }} {{ k.plural }} lie {{ r.of(x) }} than {{ s.of(y) }}?
  more-related-than-kind:
    program: Compare(Count(Relate(x:Known, r:Relation)), Count(Find(k:Kind)), q:Quantity)
    tags: [compare, numbers, spatial]
    weight: 0.5
    wordings:
      - Are there {{ q }} {{ things }} {{ r.of(x) }} than there are {{ k.plural }} in the whole {{ picture }}?
      - Is the number of {{ things }} {{ r.of(x) }} {{ q.greater }} than the total number of {{ k.plural }}?
      - Do you count {{ q }} {{ things }} {{ r.of(x) }} than {{ k.plural }} overall?
  more-among:
    program: Compare(Count(Find(g:Group, v:Value)), Count(Find(g, w:Rival)), q:Quantity)
    tags: [compare, numbers, group]
    weight: 1.2
    wordings:
      - Are {{ q }} of {{ g }} {{ v.plural }} than {{ w.plural }}?
      - Would you say {{ q }} of {{ g }} are {{ v.plural }} than {{ w.plural }}?
      - Looking only at {{ g }}, is the number that are {{ v.plural }} {{ q.greater }} than the number that are {{ w.plural }}?
  more-said-value-than-kind:
    program: Compare(Count(Find(c:SaidValue)), Count(Find(k:Kind)), q:Quantity)
    tags: [compare, numbers, concept]
    weight: 1.2
    wordings:
      - Are there {{ q }} {{ things }} of {{ c }} than there are {{ k.plural }}?
      - Is the number of {{ things }} with {{ c }} {{ q.greater }} than the number of {{ k.plural }}?
      - Do you count {{ q }} {{ things }} of {{ c }} than {{ k.plural }}?
  number-against-kind:
    program: Compare(t:SaidNumber, Count(Find(k:Kind)), q:Quantity)
    tags: [compare, numbers, concept]
    weight: 3
    wordings:
      - Is {{ t }} {{ q.greater }} than the total number of {{ k.plural }}?
      - Is {{ t.number }} {{ q.greater }} than the number of {{ k.plural }} in the whole {{ picture }}?
      - Is the total number of {{ k.plural }} {{ 'smaller' if q | string == 'more' else 'greater' }} than {{ t }}?
  number-equals-kind:
    program: Compare(t:SaidNumber, Count(Find(k:Kind)), same)
    tags: [compare, numbers, concept]
    weight: 1.5
    wordings:
      - Are there exactly {{ t.many }} {{ k.plural }} in the whole {{ picture }}?
      - Is {{ t }} also the total number of {{ k.plural }}?
      - Does the total number of {{ k.plural }} equal {{ t.number }}?
  related-against-number:
    program: Compare(Count(Relate(x:Known, r:Relation)), t:SaidNumber, q:Quantity)
    tags: [compare, numbers, concept, spatial]
    weight: 2
    wordings:
      - Is the count of {{ things }} {{ r.of(x) }} {{ 'above' if q | string == 'more' else 'below' }} {{ t.number }}?
      - Is the number of {{ things }} {{ r.of(x) }} {{ q.greater }} than {{ t }}?
      - Is {{ t }} {{ 'smaller' if q | string == 'more' else 'greater' }} than the number of {{ things }} {{ r.of(x) }}?
  related-equals-number:
    program: Compare(Count(Relate(x:Known, r:Relation)), t:SaidNumber, same)
    tags: [compare, numbers, concept, spatial]
    weight: 1.3
    wordings:
      - Are there exactly {{ t.many }} {{ things }} {{ r.of(x) }}?
      - Is {{ t }} also the number of {{ things }} {{ r.of(x) }}?
      - Do you count exactly {{ t.many }} {{ things }} {{ r.of(x) }}?
  kind-related-against-number:
    program: Compare(Count(Find(Relate(x:Known, r:Relation), k:Kind)), t:SaidNumber, q:Quantity)
    tags: [compare, numbers, concept, spatial]
    weight: 1.8
    wordings:
      - Is the count of {{ k.plural }} {{ r.of(x) }} {{ 'above' if q | string == 'more' else 'below' }} {{ t.number }}?
      - Is the number of {{ k.plural }} {{ r.of(x) }} {{ q.greater }} than {{ t }}?
      - Is {{ t }} {{ 'smaller' if q | string == 'more' else 'greater' }} than the number of {{ k.plural }} {{ r.of(x) }}?
  others-alike-against-number:
    program: Compare(Count(Exclude(Find(Describe(x:Known, a:Attribute)), x)), t:SaidNumber, q:Quantity)
    tags: [compare, numbers, concept, alike]
    weight: 1
    wordings:
      - Is the number of other {{ things }} that share {{ a.of(x) }} {{ q.greater }} than {{ t }}?
      - Is {{ t }} {{ 'smaller' if q | string == 'more' else 'greater' }} than the number of other {{ things }} with {{ a.of(x) }}?
      - If you count whatever else is {{ a.same }} as {{ x.named }}, do you get {{ q }} than {{ t }}?
