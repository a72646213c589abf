# "Is there" questions.
compounds:
  exist-kind:
    program: Exist(Find(k:Kind))
    tags: [exist, table1-row8, table2-row10]
    weight: 0.9
    wordings:
      - Is there {{ k.a }} {{ here }}?
      - Are there any {{ k.plural }} {{ here }}?
      - Can you see {{ k.a }} anywhere?
      - Does the {{ picture }} show {{ k.a }}?
      - Do you see any {{ k.plural }} {{ here }}?
      - Is {{ k.a }} visible {{ here }}?
    ellipses:
      - What about {{ k.a }}?
      - How about {{ k.plural }}?
  exist-kind-not:
    program: Exist(Filter(Find(k:Kind), v:Value))
    tags: [exist, negation, table1-row9, table2-row11]
    weight: 0.25
    wordings:
      - Is there {{ k.a }} that is not {{ v }}?
      - Are there any {{ k.plural }} {{ here }} that aren't {{ v.plural }}?
      - Can you see {{ k.a }} that isn't {{ v }}?
      - Does the {{ picture }} show any {{ k.plural }} that are not {{ v.plural }}?
      - If you ignore any that are {{ v.plural }}, are there still {{ k.plural }} {{ here }}?
  exist-other-kind:
    program: Exist(Exclude(Find(k:Kind), o:Other))
    tags: [exist, other, table1-row10, table2-row12]
    weight: 0.6
    wordings:
      - Is there {{ o.another }} {{ k }} {{ here }}?
      - Are there any {{ o }} {{ k.plural }} {{ here }}?
      - Can you see {{ o.another }} {{ k }} anywhere?
      - Does the {{ picture }} show any {{ o }} {{ k.plural }}?
      - Do you see any {{ o }} {{ k.plural }}?
  exist-kind-besides-group:
    program: Exist(Exclude(Find(k:Kind), g:Group))
    tags: [exist, other, group, table2-row12]
    weight: 1
    wordings:
      - Apart from {{ g }}, are there any {{ k.plural }} {{ here }}?
      - Are there any other {{ k.plural }} besides {{ g }}?
      - Not counting {{ g }}, can you see {{ k.a }} anywhere?
      - Does the {{ picture }} show any {{ k.plural }} other than {{ g }}?
  exist-besides-two:
    program: Exist(Exclude(Find(k:Kind), x:Known, y:Known))
    tags: [exist, other]
    weight: 0.2
    wordings:
      - Apart from {{ x.named }} and {{ y }}, are there any {{ k.plural }}?
      - Is there {{ k.a }} besides {{ x.named }} and {{ y }}?
      - Not counting {{ x.named }} or {{ y }}, can you see any {{ k.plural }}?
      - Does the {{ picture }} show any {{ k.plural }} other than {{ x.named }} and {{ y }}?
  exist-among:
    program: Exist(Find(g:Group, v:Value))
    tags: [exist, group, table1-row10]
    weight: 3
    wordings:
      - Are any of {{ g }} {{ v.plural }}?
      - Is at least one of {{ g }} {{ v }}?
      - Among {{ g }}, is there one that is {{ v }}?
      - Do {{ g }} include anything that is {{ v }}?
      - Would you say any of {{ g }} are {{ v.plural }}?
  exist-among-not:
    program: Exist(Filter(g:Group, v:Value))
    tags: [exist, group, negation]
    weight: 1
    wordings:
      - Is there one among {{ g }} that is not {{ v }}?
      - Among {{ g }}, are there any that aren't {{ v.plural }}?
      - Do {{ g }} include anything that is not {{ v }}?
      - Looking only at {{ g }}, can you see one that isn't {{ v }}?
  exist-kind-said-value:
    program: Exist(Find(c:SaidValue, k:Kind))
    tags: [exist, concept]
    weight: 2
    wordings:
      - Is there {{ k.a }} of {{ c }} {{ here }}?
      - Are any {{ k.plural }} {{ c.predicate }}?
      - Can you see {{ k.a }} that has {{ c }}?
      - Does the {{ picture }} show any {{ k.plural }} of {{ c }}?
      - Do any {{ k.plural }} have {{ c }}?
  exist-kind-not-said-value:
    program: Exist(Filter(c:SaidValue, Find(k:Kind)))
    tags: [exist, concept, negation]
    weight: 1
    wordings:
      - Is there {{ k.a }} that is not {{ c.predicate }}?
      - Are there any {{ k.plural }} that don't have {{ c }}?
      - Can you see {{ k.a }} that isn't {{ c.predicate }}?
      - Leaving out everything of {{ c }}, are there any {{ k.plural }}?
  exist-related:
    program: Exist(Relate(x:Known, r:Relation))
    tags: [exist, spatial, table1-row11, table1-row12, table2-row13, table2-row14]
    weight: 1
    wordings:
      - Is there anything {{ r.of(x) }}?
      - Are there any {{ things }} {{ r.of(x) }}?
      - Can you see anything {{ r.of(x) }}?
      - If you look {{ r.of(x) }}, is anything there?
      - Does the {{ picture }} show any {{ things }} {{ r.of(x) }}?
      - Does anything lie {{ r.of(x) }}?
    follows: [exist-related-new]
    ellipses:
      - How about {{ r.of(x) }}?
      - And {{ r.of(x) }}?
  exist-kind-related:
    program: Exist(Find(Relate(x:Known, r:Relation), k:Kind))
    tags: [exist, spatial]
    weight: 1.2
    wordings:
      - Is there {{ k.a }} {{ r.of(x) }}?
      - Are there any {{ k.plural }} {{ r.of(x) }}?
      - Can you see {{ k.a }} {{ r.of(x) }}?
      - Is {{ k.a }} visible {{ r.of(x) }}?
      - Does the {{ picture }} show any {{ k.plural }} {{ r.of(x) }}?
      - Do you see any {{ k.plural }} {{ r.of(x) }}?
    follows: [exist-kind-related-new]
    ellipses:
      - How about {{ r.of(x) }}?
      - And {{ r.of(x) }}?
  exist-kind-related-group:
    program: Exist(Find(Relate(g:Group, r:Relation), k:Kind))
    tags: [exist, spatial, group]
    weight: 0.8
    wordings:
      - Is there {{ k.a }} {{ r.of(g) }}?
      - Are there any {{ k.plural }} {{ r.of(g) }}?
      - Can you see {{ k.a }} that is {{ r.of(g) }}?
  exist-related-new:
    program: Exist(Relate(n:New, r:Relation))
    tags: [exist, spatial, table1-row12, table2-row14]
    weight: 0.25
    wordings:
      - Is there anything {{ r.of(n) }}?
      - Are there any {{ things }} {{ r.of(n) }}?
      - Can you see anything {{ r.of(n) }}?
      - If you look {{ r.of(n) }}, is anything there?
      - Does anything lie {{ r.of(n) }}?
  exist-kind-related-new:
    program: Exist(Find(Relate(n:New, r:Relation), k:Kind))
    tags: [exist, spatial, table1-row12, table1-row13, table2-row14, table2-row15]
    weight: 0.35
    wordings:
      - Is there {{ k.a }} {{ r.of(n) }}?
      - Are there any {{ k.plural }} {{ r.of(n) }}?
      - Can you see {{ k.a }} {{ r.of(n) }}?
      - If you look {{ r.of(n) }}, is there {{ k.a }}?
      - Does the {{ picture }} show any {{ k.plural }} {{ r.of(n) }}?
  exist-others-alike:
    program: Exist(Exclude(Find(Describe(x:Known, a:Attribute)), x))
    tags: [exist, alike, table1-row14, table1-row15, table2-row16, table2-row17]
    weight: 1.5
    wordings:
      - Does anything else share {{ a.of(x) }}?
      - Is there another {{ thing }} with the same {{ a }} as {{ x.named }}?
      - Is anything else {{ a.same }} as {{ x.named }}?
      - Besides {{ x }}, are there any {{ things }} of the same {{ a }}?
      - Do any other {{ things }} match {{ x }} in {{ a }}?
      - Can you see anything else with {{ x.its }} {{ a }}?
    follows: [exist-others-alike-new]
    ellipses:
      - Same question for {{ x.named }}?
  exist-kind-alike:
    program: Exist(Find(Describe(x:Known, a:Attribute), k:Kind))
    tags: [exist, alike, table2-row18]
    weight: 1
    wordings:
      - Do any {{ k.plural }} share {{ a.of(x) }}?
      - Is there {{ k.a }} with the same {{ a }} as {{ x.named }}?
      - Are any {{ k.plural }} {{ a.same }} as {{ x.named }}?
      - Can you see {{ k.a }} that matches {{ x }} in {{ a }}?
      - Does the {{ picture }} show any {{ k.plural }} with {{ a.of(x) }}?
  exist-others-alike-new:
    program: Exist(Exclude(Find(Describe(n:New, a:Attribute)), n))
    tags: [exist, alike]
    weight: 0.25
    wordings:
      - Does anything else share {{ a.of(n) }}?
      - Is there another {{ thing }} with the same {{ a }} as {{ n }}?
      - Is anything else {{ a.same }} as {{ n }}?
      - Do any other {{ things }} match {{ n }} in {{ a }}?
  exist-kind-unlike:
    program: Exist(Filter(Describe(x:Known, a:Attribute), Find(k:Kind)))
    tags: [exist, alike, negation]
    weight: 0.6
    wordings:
      - Is there {{ k.a }} that doesn't share {{ a.of(x) }}?
      - Are any {{ k.plural }} {{ a.different }} from {{ x.named }}?
      - Do any {{ k.plural }} differ from {{ x }} in {{ a }}?
      - Can you see {{ k.a }} that is not {{ a.same }} as {{ x.named }}?
  exist-related-not:
    program: Exist(Filter(Relate(x:Known, r:Relation), v:Value))
    tags: [exist, spatial, negation]
    weight: 0.6
    wordings:
      - If you look {{ r.of(x) }}, is there anything that is not {{ v }}?
      - Are any {{ things }} that aren't {{ v.plural }} {{ r.of(x) }}?
      - Ignoring whatever is {{ v }}, is there anything {{ r.of(x) }}?
      - Can you see anything {{ r.of(x) }} that isn't {{ v }}?
    ellipses:
      - What about {{ r.of(x) }}?
  exist-kind-related-not:
    program: Exist(Filter(Find(Relate(x:Known, r:Relation), k:Kind), v:Value))
    tags: [exist, spatial, negation]
    weight: 0.4
    wordings:
      - If you look {{ r.of(x) }}, is there {{ k.a }} that is not {{ v }}?
      - Ignoring any that are {{ v.plural }}, are there {{ k.plural }} {{ r.of(x) }}?
      - Can you see {{ k.a }} {{ r.of(x) }} that isn't {{ v }}?
      - Are there any {{ k.plural }} {{ r.of(x) }} that aren't {{ v.plural }}?
    ellipses:
      - What about {{ r.of(x) }}?
  exist-related-both:
    program: Exist(And(Relate(x:Known, r:Relation), Relate(y:Known, s:Relation)))
    tags: [exist, spatial]
    weight: 1.5
    wordings:
      - Is there anything that is {{ r.of(x) }} and {{ s.of(y) }}?
      - Is anything {{ r.of(x) }} also {{ s.of(y) }}?
      - Are any {{ things }} both {{ r.of(x) }} and {{ s.of(y) }}?
      - Can you see anything that lies {{ r.of(x) }} as well as {{ s.of(y) }}?
      - Does anything lie both {{ r.of(x) }} and {{ s.of(y) }}?
  exist-kind-related-both:
    program: Exist(Find(And(Relate(x:Known, r:Relation), Relate(y:Known, s:Relation)), k:Kind))
    tags: [exist, spatial]
    weight: 1.2
    wordings:
      - Is there {{ k.a }} that is {{ r.of(x) }} and {{ s.of(y) }}?
      - Are any {{ k.plural }} {{ r.of(x) }} also {{ s.of(y) }}?
      - Are any {{ k.plural }} both {{ r.of(x) }} and {{ s.of(y) }}?
      - Can you see {{ k.a }} that lies {{ r.of(x) }} as well as {{ s.of(y) }}?
  exist-related-both-new:
    program: Exist(And(Relate(x:Known, r:Relation), Relate(n:New, s:Relation)))
    tags: [exist, spatial]
    weight: 0.7
    wordings:
      - Is there anything that is {{ r.of(x) }} and {{ s.of(n) }}?
      - Is anything {{ r.of(x) }} also {{ s.of(n) }}?
      - Are any {{ things }} both {{ r.of(x) }} and {{ s.of(n) }}?
      - If you look {{ r.of(x) }}, is anything {{ s.of(n) }} too?
  exist-kind-related-either:
    program: Exist(Find(Or(Relate(x:Known, r:Relation), Relate(y:Known, s:Relation)), k:Kind))
    tags: [exist, spatial, either]
    weight: 0.7
    wordings:
      - Is there {{ k.a }} anywhere {{ r.of(x) }} or {{ s.of(y) }}?
      - Are there any {{ k.plural }} either {{ r.of(x) }} or {{ s.of(y) }}?
      - Do any {{ k.plural }} lie {{ r.of(x) }} or {{ s.of(y) }}?
      - Can you see at least one {{ k }} that is {{ r.of(x) }} or {{ s.of(y) }}?
  exist-related-alike:
    program: Exist(Find(Relate(x:Known, r:Relation), Describe(y:Known, a:Attribute)))
    tags: [exist, spatial, alike]
    weight: 1
    wordings:
      - Does anything {{ r.of(x) }} have the same {{ a }} as {{ y }}?
      - Do any {{ things }} {{ r.of(x) }} share {{ a.of(y) }}?
      - Is there anything that is {{ r.of(x) }} and {{ a.same }} as {{ y }}?
      - Does anything {{ r.of(x) }} match {{ y }} in {{ a }}?
  exist-related-alike-self:
    program: Exist(Find(Relate(x:Known, r:Relation), Describe(x, a:Attribute)))
    tags: [exist, spatial, alike]
    weight: 1
    wordings:
      - Does anything {{ r.of(x) }} share {{ x.its }} {{ a }}?
      - Are there any {{ things }} with {{ x.its }} {{ a }} {{ r.of(x) }}?
      - If you look {{ r.of(x) }}, does anything match {{ x }} in {{ a }}?
  exist-related-unlike:
    program: Exist(Filter(Relate(x:Known, r:Relation), Describe(y:Known, a:Attribute)))
    tags: [exist, spatial, alike, negation]
    weight: 0.8
    wordings:
      - Is anything {{ r.of(x) }} {{ a.different }} from {{ y }}?
      - Does anything {{ r.of(x) }} differ from {{ y }} in {{ a }}?
      - If you look {{ r.of(x) }}, is there anything that doesn't share {{ a.of(y) }}?
      - Are any {{ things }} {{ r.of(x) }} but not {{ a.same }} as {{ y }}?
  exist-related-alike-new:
    program: Exist(Find(Relate(x:Known, r:Relation), Describe(n:New, a:Attribute)))
    tags: [exist, spatial, alike]
    weight: 0.6
    wordings:
      - Does anything {{ r.of(x) }} have the same {{ a }} as {{ n }}?
      - Do any {{ things }} {{ r.of(x) }} share {{ a.of(n) }}?
      - Is there anything that is {{ r.of(x) }} and {{ a.same }} as {{ n }}?
      - If you look {{ r.of(x) }}, does anything match {{ n }} in {{ a }}?
  exist-alike-related-new:
    program: Exist(Find(Describe(x:Known, a:Attribute), Relate(n:New, r:Relation)))
    tags: [exist, spatial, alike]
    weight: 0.6
    wordings:
      - Is there anything with {{ x.its }} {{ a }} {{ r.of(n) }}?
      - Does anything {{ r.of(n) }} have the same {{ a }} as {{ x }}?
      - Are there any {{ things }} that share {{ a.of(x) }} and are {{ r.of(n) }}?
      - If you look {{ r.of(n) }}, does anything match {{ x }} in {{ a }}?
  exist-related-said-value:
    program: Exist(Find(c:SaidValue, Relate(x:Known, r:Relation)))
    tags: [exist, spatial, concept]
    weight: 3
    wordings:
      - Is there anything of {{ c }} {{ r.of(x) }}?
      - Does anything {{ r.of(x) }} have {{ c }}?
      - Are any {{ things }} {{ r.of(x) }} {{ c.predicate }}?
      - Is anything {{ r.of(x) }} {{ c.predicate }}?
      - Can you see any {{ things }} of {{ c }} {{ r.of(x) }}?
  exist-related-not-said-value:
    program: Exist(Filter(c:SaidValue, Relate(x:Known, r:Relation)))
    tags: [exist, spatial, concept, negation]
    weight: 1
    wordings:
      - Is there anything {{ r.of(x) }} that is not {{ c.predicate }}?
      - Are there any {{ things }} {{ r.of(x) }} that don't have {{ c }}?
      - Ignoring everything of {{ c }}, is there anything {{ r.of(x) }}?
      - If you look {{ r.of(x) }}, can you see anything that isn't {{ c.predicate }}?
  exist-said-value-related-new:
    program: Exist(Find(c:SaidValue, Relate(n:New, r:Relation)))
    tags: [exist, spatial, concept]
    weight: 2
    wordings:
      - Is there anything of {{ c }} {{ r.of(n) }}?
      - Does anything {{ r.of(n) }} have {{ c }}?
      - If you look {{ r.of(n) }}, is anything {{ c.predicate }}?
      - Can you see any {{ things }} of {{ c }} {{ r.of(n) }}?
  exist-among-said-value:
    program: Exist(Find(g:Group, c:SaidValue))
    tags: [exist, group, concept]
    weight: 8
    wordings:
      - Are any of {{ g }} {{ c.predicate }}?
      - Does at least one of {{ g }} have {{ c }}?
      - Among {{ g }}, is there one of {{ c }}?
      - Do {{ g }} include anything of {{ c }}?
  exist-among-alike:
    program: Exist(Find(g:Group, Describe(x:Known, a:Attribute)))
    tags: [exist, group, alike]
    weight: 1.2
    wordings:
      - Do any of {{ g }} have the same {{ a }} as {{ x.named }}?
      - Does at least one of {{ g }} share {{ a.of(x) }}?
      - Among {{ g }}, is there one that is {{ a.same }} as {{ x.named }}?
      - Do any of {{ g }} match {{ x }} in {{ a }}?
  exist-among-related:
    program: Exist(And(g:Group, Relate(x:Known, r:Relation)))
    tags: [exist, group, spatial]
    weight: 1.2
    wordings:
      - Are any of {{ g }} {{ r.of(x) }}?
      - Is at least one of {{ g }} {{ r.of(x) }}?
      - Among {{ g }}, is there one that lies {{ r.of(x) }}?
      - Can you see any of {{ g }} {{ r.of(x) }}?
  exist-among-related-new:
    program: Exist(And(g:Group, Relate(n:New, r:Relation)))
    tags: [exist, group, spatial]
    weight: 1.5
    wordings:
      - Are any of {{ g }} {{ r.of(n) }}?
      - Is at least one of {{ g }} {{ r.of(n) }}?
      - Among {{ g }}, is there one that lies {{ r.of(n) }}?
      - Can you see any of {{ g }} {{ r.of(n) }}?
  exist-alike-both:
    program: Exist(Find(Describe(x:Known, a:Attribute), Describe(y:Known, b:Attribute)))
    tags: [exist, alike]
    weight: 0.8
    wordings:
      - Is there anything with {{ a.of(x) }} and {{ b.of(y) }}?
      - Is anything {{ a.same }} as {{ x.named }} and {{ b.same }} as {{ y }}?
      - Do any {{ things }} match {{ x }} in {{ a }} and {{ y }} in {{ b }}?
      - Does anything share both {{ a.of(x) }} and {{ b.of(y) }}?
  exist-either-kind:
    program: Exist(Or(Find(k:Kind), Find(j:Kind)))
    tags: [exist, either]
    weight: 0.2
    wordings:
      - Are there any {{ k.plural }} or {{ j.plural }} {{ here }}?
      - Can you see either {{ k.a }} or {{ j.a }} anywhere?
      - Does the {{ picture }} show either {{ k.a }} or {{ j.a }}?
      - Is there {{ k.a }} or {{ j.a }} {{ here }}?
  exist-kind-not-related:
    program: Exist(Exclude(Find(k:Kind), Relate(x:Known, r:Relation)))
    tags: [exist, spatial, negation]
    weight: 0.5
    wordings:
      - Is there {{ k.a }} that is not {{ r.of(x) }}?
      - Leaving out everything {{ r.of(x) }}, are there any {{ k.plural }}?
      - Can you see any {{ k.plural }} that aren't {{ r.of(x) }}?
      - Is there {{ k.a }} anywhere other than {{ r.of(x) }}?
  exist-related-besides:
    program: Exist(Exclude(Relate(x:Known, r:Relation), y:Known))
    tags: [exist, spatial, other]
    weight: 0.6
    wordings:
      - Is there anything {{ r.of(x) }} apart from {{ y }}?
      - Besides {{ y }}, are any {{ things }} {{ r.of(x) }}?
      - Not counting {{ y }}, can you see anything {{ r.of(x) }}?
      - If you look {{ r.of(x) }}, is there anything other than {{ y }}?
  exist-other-kind-related:
    program: Exist(Exclude(Find(Relate(x:Known, r:Relation), k:Kind), y:Known))
    tags: [exist, spatial, other]
    weight: 0.6
    wordings:
      - Are there any {{ k.plural }} {{ r.of(x) }} apart from {{ y }}?
      - Besides {{ y }}, is there {{ k.a }} {{ r.of(x) }}?
      - Not counting {{ y }}, can you see any {{ k.plural }} {{ r.of(x) }}?
      - If you look {{ r.of(x) }}, is there {{ k.a }} other than {{ y }}?
  exist-other-kind-related-new:
    program: Exist(Exclude(Find(Relate(n:New, r:Relation), k:Kind), x:Known))
    tags: [exist, spatial, other, table2-row19]
    weight: 0.4
    wordings:
      - Besides {{ x }}, is there another {{ k }} {{ r.of(n) }}?
      - Apart from {{ x }}, are there any {{ k.plural }} {{ r.of(n) }}?
      - Not counting {{ x }}, can you see any other {{ k.plural }} {{ r.of(n) }}?
      - If you look {{ r.of(n) }}, is there {{ k.a }} other than {{ x }}?
  exist-kind-related-extreme-among:
    program: Exist(Find(Relate(y=Extreme(g:Group, d:Direction), r:Relation), k:Kind))
    tags: [exist, spatial, group, extreme]
    weight: 1
    wordings:
      - Is there {{ k.a }} {{ r }} [the {{ d }} of {{ g }}](y)?
      - Are there any {{ k.plural }} {{ r }} [the {{ d }} of {{ g }}](y)?
      - If you look {{ r }} [the {{ d }} of {{ g }}](y), can you see {{ k.a }}?
      - Do you see any {{ k.plural }} {{ r }} [whichever of {{ g }} is {{ d.farthest }}](y)?
  exist-related-extreme-kind:
    program: Exist(Relate(y=Extreme(Find(k:Kind), d:Direction), r:Relation))
    tags: [exist, spatial, extreme]
    weight: 0.25
    wordings:
      - Is there anything {{ r }} [the {{ d }} {{ k }}](y)?
      - Are there any {{ things }} {{ r }} [the {{ d }} {{ k }}](y)?
      - If you look {{ r }} [the {{ d }} {{ k }}](y), is anything there?
      - Can you see anything {{ r }} [the {{ k }} {{ d.farthest }}](y)?
  exist-mentioned-related:
    program: Exist(And(m:Mentioned, Relate(n:New, r:Relation)))
    tags: [exist, spatial, group]
    weight: 0.3
    wordings:
      - Are any of {{ m }} {{ r.of(n) }}?
      - Is at least one of {{ m }} {{ r.of(n) }}?
      - Of {{ m }}, is there one that lies {{ r.of(n) }}?
  exist-mentioned:
    program: Exist(Find(m:Mentioned, v:Value))
    tags: [exist, group]
    weight: 0.7
    wordings:
      - Are any of {{ m }} {{ v.plural }}?
      - Is at least one of {{ m }} {{ v }}?
      - Among {{ m }}, is there one that is {{ v }}?
