# Questions about one object: what it is like, which of two values it has, and whether something is true of it.
compounds:
  describe-known:
    program: Describe(x:Known, a:Attribute)
    tags: [describe, table1-row23, table2-row25]
    weight: 0.25
    wordings:
      - What {{ a }} is {{ x }} {{ a.link }}?
      - What is {{ a.of(x) }}?
      - Can you tell me {{ a.of(x) }}?
      - What {{ a }} would you say {{ x.subject }} is {{ a.link }}?
      - How would you describe {{ a.of(x) }}?
      - Could you describe {{ a.of(x) }}?
      - Which {{ a }} is {{ x }} {{ a.link }}?
    follows: [describe-new, describe-extreme, describe-extreme-kind, describe-extreme-among, describe-other-kind]
    ellipses:
      - What about {{ x.named }}?
      - And {{ x.named }}?
      - How about {{ x.its }} {{ a }}?
  describe-new:
    program: Describe(n:New, a:Attribute)
    tags: [describe, table1-row19, table2-row21]
    weight: 0.7
    wordings:
      - What {{ a }} is {{ n }} {{ a.link }}?
      - What is {{ a.of(n) }}?
      - Can you tell me {{ a.of(n) }}?
      - What {{ a }} would you say {{ n }} is {{ a.link }}?
      - How would you describe {{ a.of(n) }}?
      - Which {{ a }} is {{ n }} {{ a.link }}?
    follows: [describe-known, describe-extreme, describe-extreme-kind]
    ellipses:
      - What about {{ n }}?
      - And {{ n }}?
      - How about {{ n }}?
  describe-kind-not:
    program: Describe(y=Filter(Find(k:Kind), v:Value), a:Attribute)
    tags: [describe, negation, table1-row20, table2-row22]
    weight: 0.4
    wordings:
      - What {{ a }} is [the {{ k }} that is not {{ v }}](y)?
      - What is the {{ a }} of [the {{ k }} that isn't {{ v }}](y)?
      - Can you tell me the {{ a }} of [the one {{ k }} that is not {{ v }}](y)?
      - How would you describe the {{ a }} of [the {{ k }} that isn't {{ v }}](y)?
  describe-related:
    program: Describe(y=Relate(x:Known, r:Relation), a:Attribute)
    tags: [describe, spatial, table1-row21, table1-row24, table2-row23, table2-row26]
    weight: 0.6
    wordings:
      - What {{ a }} is [the {{ thing }} {{ r.of(x) }}](y) {{ a.link }}?
      - What is the {{ a }} of [the {{ thing }} that is {{ r.of(x) }}](y)?
      - Can you tell me the {{ a }} of [the only {{ thing }} {{ r.of(x) }}](y)?
      - How would you describe the {{ a }} of [the {{ thing }} {{ r.of(x) }}](y)?
      - What {{ a }} would you say [the {{ thing }} {{ r.of(x) }}](y) is {{ a.link }}?
  describe-kind-related:
    program: Describe(y=Find(Relate(x:Known, r:Relation), k:Kind), a:Attribute)
    tags: [describe, spatial]
    weight: 0.6
    wordings:
      - What {{ a }} is [the {{ k }} {{ r.of(x) }}](y) {{ a.link }}?
      - What is the {{ a }} of [the {{ k }} that is {{ r.of(x) }}](y)?
      - Can you tell me the {{ a }} of [the {{ k }} {{ r.of(x) }}](y)?
      - How would you describe the {{ a }} of [the {{ k }} {{ r.of(x) }}](y)?
      - What {{ a }} would you say [the {{ k }} {{ r.of(x) }}](y) is {{ a.link }}?
  describe-kind-related-new:
    program: Describe(y=Find(Relate(n:New, r:Relation), k:Kind), a:Attribute)
    tags: [describe, spatial, table1-row22, table2-row24]
    weight: 0.3
    wordings:
      - What {{ a }} is [the {{ k }} {{ r.of(n) }}](y) {{ a.link }}?
      - What is the {{ a }} of [the {{ k }} that is {{ r.of(n) }}](y)?
      - Can you tell me the {{ a }} of [the {{ k }} {{ r.of(n) }}](y)?
      - How would you describe the {{ a }} of [the {{ k }} {{ r.of(n) }}](y)?
  describe-extreme:
    program: Describe(y=Extreme(d:Direction), a:Attribute)
    tags: [describe, extreme]
    weight: 0.3
    wordings:
      - What {{ a }} is [the {{ d }} {{ thing }}](y) {{ a.link }}?
      - What is the {{ a }} of [the {{ thing }} {{ d.farthest }}](y)?
      - Can you tell me the {{ a }} of [the {{ d }} {{ thing }}](y)?
      - How would you describe the {{ a }} of [the {{ thing }} that is {{ d.farthest }}](y)?
    follows: [describe-known, describe-new]
    ellipses:
      - What about [the {{ d }} {{ thing }}](y)?
  describe-extreme-kind:
    program: Describe(y=Extreme(Find(k:Kind), d:Direction), a:Attribute)
    tags: [describe, extreme]
    weight: 0.6
    wordings:
      - What {{ a }} is [the {{ d }} {{ k }}](y) {{ a.link }}?
      - What is the {{ a }} of [the {{ k }} {{ d.farthest }}](y)?
      - Can you tell me the {{ a }} of [the {{ d }} {{ k }}](y)?
      - How would you describe the {{ a }} of [the {{ k }} that is {{ d.farthest }}](y)?
    follows: [describe-known, describe-new]
    ellipses:
      - And [the {{ d }} {{ k }}](y)?
      - What about [the {{ d }} {{ k }}](y)?
  describe-extreme-among:
    program: Describe(y=Extreme(g:Group, d:Direction), a:Attribute)
    tags: [describe, extreme, group]
    weight: 2.5
    wordings:
      - What {{ a }} is [the {{ d }} of {{ g }}](y) {{ a.link }}?
      - Among {{ g }}, what is the {{ a }} of [the one {{ d.farthest }}](y)?
      - Out of {{ g }}, what {{ a }} is [the {{ d }} one](y) {{ a.link }}?
      - What is the {{ a }} of [whichever of {{ g }} is {{ d.farthest }}](y)?
  describe-extreme-mentioned:
    program: Describe(y=Extreme(m:Mentioned, d:Direction), a:Attribute)
    tags: [describe, extreme, group]
    weight: 0.35
    wordings:
      - Out of {{ m }}, what {{ a }} is [the {{ d }} one](y) {{ a.link }}?
      - Of {{ m }}, what {{ a }} is [the one {{ d.farthest }}](y) {{ a.link }}?
      - Among {{ m }}, what is the {{ a }} of [the {{ d }} one](y)?
  describe-extreme-related:
    program: Describe(y=Extreme(Relate(x:Known, r:Relation), d:Direction), a:Attribute)
    tags: [describe, extreme, spatial]
    weight: 2
    wordings:
      - What {{ a }} is [the {{ d }} {{ thing }} {{ r.of(x) }}](y) {{ a.link }}?
      - Of everything {{ r.of(x) }}, what {{ a }} is [the {{ thing }} {{ d.farthest }}](y) {{ a.link }}?
      - Can you tell me the {{ a }} of [the {{ d }} {{ thing }} that is {{ r.of(x) }}](y)?
      - Looking only {{ r.of(x) }}, what is the {{ a }} of [the {{ d }} {{ thing }}](y)?
  describe-extreme-kind-related:
    program: Describe(y=Extreme(Find(Relate(x:Known, r:Relation), k:Kind), d:Direction), a:Attribute)
    tags: [describe, extreme, spatial]
    weight: 0.7
    wordings:
      - What {{ a }} is [the {{ d }} {{ k }} {{ r.of(x) }}](y) {{ a.link }}?
      - Can you tell me the {{ a }} of [the {{ d }} {{ k }} that is {{ r.of(x) }}](y)?
      - Looking only {{ r.of(x) }}, what is the {{ a }} of [the {{ d }} {{ k }}](y)?
      - Of everything {{ r.of(x) }}, what {{ a }} is [the {{ k }} {{ d.farthest }}](y) {{ a.link }}?
  describe-extreme-said-value:
    program: Describe(y=Extreme(Find(c:SaidValue), d:Direction), a:Attribute)
    tags: [describe, extreme, concept]
    weight: 3
    wordings:
      - What {{ a }} is [the {{ d }} {{ thing }} of {{ c }}](y)?
      - Of everything with {{ c }}, what {{ a }} is [the {{ thing }} {{ d.farthest }}](y) {{ a.link }}?
      - Can you tell me the {{ a }} of [the {{ d }} {{ thing }} that is {{ c.predicate }}](y)?
      - Looking only at {{ things }} of {{ c }}, what is the {{ a }} of [the {{ d }} one](y)?
  describe-extreme-other-alike:
    program: Describe(y=Extreme(Exclude(Find(Describe(x:Known, b:Attribute)), x), d:Direction), a:Attribute)
    tags: [describe, extreme, alike]
    weight: 0.7
    wordings:
      - Among other {{ things }} that share {{ b.of(x) }}, what {{ a }} is [the {{ d }} one](y) {{ a.link }}?
      - Of everything else that is {{ b.same }} as {{ x.named }}, what {{ a }} is [the {{ d }} {{ thing }}](y) {{ a.link }}?
      - Looking at other {{ things }} that match {{ x }} in {{ b }}, what is the {{ a }} of [the one {{ d.farthest }}](y)?
  describe-among:
    program: Describe(y=Find(g:Group, k:Kind), a:Attribute)
    tags: [describe, group]
    weight: 3
    wordings:
      - What {{ a }} is [the {{ k.one }} among {{ g }}](y) {{ a.link }}?
      - Among {{ g }}, what is the {{ a }} of [the {{ k.one }}](y)?
      - Can you tell me the {{ a }} of [the {{ k }} among {{ g }}](y)?
      - Looking only at {{ g }}, what {{ a }} is [the {{ k.one }}](y) {{ a.link }}?
  describe-among-not:
    program: Describe(y=Filter(g:Group, v:Value), a:Attribute)
    tags: [describe, group, negation]
    weight: 1.5
    wordings:
      - Among {{ g }}, what {{ a }} is [the one that is not {{ v }}](y)?
      - What is the {{ a }} of [whichever of {{ g }} isn't {{ v }}](y)?
      - Looking only at {{ g }}, can you tell me the {{ a }} of [the one that isn't {{ v }}](y)?
      - How would you describe the {{ a }} of [the one among {{ g }} that is not {{ v }}](y)?
  describe-among-related:
    program: Describe(y=And(g:Group, Relate(x:Known, r:Relation)), a:Attribute)
    tags: [describe, group, spatial]
    weight: 2
    wordings:
      - Among {{ g }}, what {{ a }} is [the one {{ r.of(x) }}](y) {{ a.link }}?
      - What is the {{ a }} of [whichever of {{ g }} is {{ r.of(x) }}](y)?
      - Looking only at {{ g }}, can you tell me the {{ a }} of [the one {{ r.of(x) }}](y)?
      - How would you describe the {{ a }} of [the one among {{ g }} that is {{ r.of(x) }}](y)?
  describe-other-kind:
    program: Describe(y=Exclude(Find(k:Kind), o:Other), a:Attribute)
    tags: [describe, other]
    weight: 1.2
    wordings:
      - What {{ a }} is [the {{ o }} {{ k }}](y) {{ a.link }}?
      - What is the {{ a }} of [the {{ o }} {{ k }}](y)?
      - Can you tell me the {{ a }} of [the {{ o }} {{ k }}](y)?
      - How would you describe the {{ a }} of [the {{ o }} {{ k }}](y)?
      - What {{ a }} would you say [the {{ o }} {{ k }}](y) is {{ a.link }}?
  describe-other-alike:
    program: Describe(y=Exclude(Find(Describe(x:Known, b:Attribute)), x), a:Attribute)
    tags: [describe, alike]
    weight: 0.7
    wordings:
      - What {{ a }} is [the other {{ thing }} that shares {{ b.of(x) }}](y)?
      - What is the {{ a }} of [the other {{ thing }} with the same {{ b }} as {{ x.named }}](y)?
      - Can you tell me the {{ a }} of [the other {{ thing }} with {{ x.its }} {{ b }}](y)?
      - How would you describe the {{ a }} of [the one other {{ thing }} that matches {{ x }} in {{ b }}](y)?
  describe-kind-alike:
    program: Describe(y=Find(Describe(x:Known, b:Attribute), k:Kind), a:Attribute)
    tags: [describe, alike]
    weight: 0.8
    wordings:
      - What {{ a }} is [the {{ k }} that shares {{ b.of(x) }}](y)?
      - What is the {{ a }} of [the {{ k }} with the same {{ b }} as {{ x.named }}](y)?
      - Can you tell me the {{ a }} of [the {{ k }} that is {{ b.same }} as {{ x.named }}](y)?
      - How would you describe the {{ a }} of [the {{ k }} that matches {{ x }} in {{ b }}](y)?
  describe-kind-said-value:
    program: Describe(y=Find(c:SaidValue, k:Kind), a:Attribute)
    tags: [describe, concept]
    weight: 2
    wordings:
      - What {{ a }} is [the {{ k }} of {{ c }}](y)?
      - What is the {{ a }} of [the {{ k }} that has {{ c }}](y)?
      - Can you tell me the {{ a }} of [the {{ k }} that is {{ c.predicate }}](y)?
      - How would you describe the {{ a }} of [the {{ k }} with {{ c.same }}](y)?
  describe-related-both:
    program: Describe(z=And(Relate(x:Known, r:Relation), Relate(y:Known, s:Relation)), a:Attribute)
    tags: [describe, spatial]
    weight: 0.4
    wordings:
      - What {{ a }} is [the {{ thing }} that is {{ r.of(x) }} and {{ s.of(y) }}](z)?
      - What is the {{ a }} of [the {{ thing }} that lies both {{ r.of(x) }} and {{ s.of(y) }}](z)?
      - Can you tell me the {{ a }} of [the only {{ thing }} {{ r.of(x) }} and also {{ s.of(y) }}](z)?
  describe-related-alike:
    program: Describe(z=Find(Relate(x:Known, r:Relation), Describe(y:Known, b:Attribute)), a:Attribute)
    tags: [describe, spatial, alike]
    weight: 1
    wordings:
      - What {{ a }} is [the {{ thing }} that is {{ r.of(x) }} and shares {{ b.of(y) }}](z)?
      - Looking only {{ r.of(x) }}, what is the {{ a }} of [the {{ thing }} with the same {{ b }} as {{ y }}](z)?
      - Can you tell me the {{ a }} of [the {{ thing }} that lies {{ r.of(x) }} and matches {{ y }} in {{ b }}](z)?
  describe-related-said-value:
    program: Describe(y=Find(c:SaidValue, Relate(x:Known, r:Relation)), a:Attribute)
    tags: [describe, spatial, concept]
    weight: 1
    wordings:
      - What {{ a }} is [the {{ thing }} of {{ c }} {{ r.of(x) }}](y)?
      - Looking only {{ r.of(x) }}, what is the {{ a }} of [the {{ thing }} that has {{ c }}](y)?
      - Can you tell me the {{ a }} of [the {{ thing }} that is {{ c.predicate }} and lies {{ r.of(x) }}](y)?
      - How would you describe the {{ a }} of [the {{ thing }} of {{ c }} that is {{ r.of(x) }}](y)?
  describe-alike-both:
    program: Describe(z=Find(Describe(x:Known, b:Attribute), Describe(y:Known, e:Attribute)), a:Attribute)
    tags: [describe, alike, table1-row25, table2-row27]
    weight: 0.8
    wordings:
      - What {{ a }} is [the {{ thing }} with {{ b.of(x) }} and {{ e.of(y) }}](z)?
      - What is the {{ a }} of [the {{ thing }} that matches {{ x }} in {{ b }} and {{ y }} in {{ e }}](z)?
      - Can you tell me the {{ a }} of [the {{ thing }} that shares both {{ b.of(x) }} and {{ e.of(y) }}](z)?
  describe-kind-alike-both:
    program: Describe(z=Find(And(Find(Describe(x:Known, b:Attribute)), Find(Describe(y:Known, e:Attribute))), k:Kind), a:Attribute)
    tags: [describe, alike, table1-row26, table2-row28]
    weight: 0.8
    wordings:
      - What {{ a }} is [the {{ k }} with {{ b.of(x) }} and {{ e.of(y) }}](z)?
      - What is the {{ a }} of [the {{ k }} that matches {{ x }} in {{ b }} and {{ y }} in {{ e }}](z)?
      - Can you tell me the {{ a }} of [the {{ k }} that shares both {{ b.of(x) }} and {{ e.of(y) }}](z)?

  choose-known:
    program: Choose(x:Known, v:Value, w:Rival)
    tags: [choose]
    weight: 0.3
    wordings:
      - Is {{ x }} {{ v.option }} or {{ w.option }}?
      - Would you say {{ x.subject }} is {{ v.option }} or {{ w.option }}?
      - Can you tell me whether {{ x }} is {{ v.option }} or {{ w.option }}?
      - Do you think {{ x.subject }} is {{ v.option }} or {{ w.option }}?
      - Does {{ x }} appear to be {{ v.option }} or {{ w.option }}?
    follows: [choose-new]
    ellipses:
      - And {{ x.named }}?
      - What about {{ x.named }}?
  choose-new:
    program: Choose(n:New, v:Value, w:Rival)
    tags: [choose]
    weight: 0.35
    wordings:
      - Is {{ n }} {{ v.option }} or {{ w.option }}?
      - Would you say {{ n }} is {{ v.option }} or {{ w.option }}?
      - Can you tell me whether {{ n }} is {{ v.option }} or {{ w.option }}?
      - Do you think {{ n }} is {{ v.option }} or {{ w.option }}?
      - Does {{ n }} appear to be {{ v.option }} or {{ w.option }}?
  choose-extreme-kind:
    program: Choose(y=Extreme(Find(k:Kind), d:Direction), v:Value, w:Rival)
    tags: [choose, extreme]
    weight: 0.25
    wordings:
      - Is [the {{ d }} {{ k }}](y) {{ v.option }} or {{ w.option }}?
      - Would you say [the {{ k }} {{ d.farthest }}](y) is {{ v.option }} or {{ w.option }}?
      - Can you tell me whether [the {{ d }} {{ k }}](y) is {{ v.option }} or {{ w.option }}?
      - Does [the {{ d }} {{ k }}](y) appear to be {{ v.option }} or {{ w.option }}?
  choose-extreme-among:
    program: Choose(y=Extreme(g:Group, d:Direction), v:Value, w:Rival)
    tags: [choose, extreme, group]
    weight: 1.5
    wordings:
      - Is [the {{ d }} of {{ g }}](y) {{ v.option }} or {{ w.option }}?
      - Among {{ g }}, is [the one {{ d.farthest }}](y) {{ v.option }} or {{ w.option }}?
      - Would you say [the {{ d }} of {{ g }}](y) is {{ v.option }} or {{ w.option }}?
      - Can you tell me whether [the {{ d }} of {{ g }}](y) is {{ v.option }} or {{ w.option }}?
  choose-extreme-related:
    program: Choose(y=Extreme(Relate(x:Known, r:Relation), d:Direction), v:Value, w:Rival)
    tags: [choose, extreme, spatial]
    weight: 0.7
    wordings:
      - Is [the {{ d }} {{ thing }} {{ r.of(x) }}](y) {{ v.option }} or {{ w.option }}?
      - Looking only {{ r.of(x) }}, is [the {{ d }} {{ thing }}](y) {{ v.option }} or {{ w.option }}?
      - Would you say [the {{ d }} {{ thing }} {{ r.of(x) }}](y) is {{ v.option }} or {{ w.option }}?
      - Of everything {{ r.of(x) }}, is [the {{ thing }} {{ d.farthest }}](y) {{ v.option }} or {{ w.option }}?
  choose-other-kind:
    program: Choose(y=Exclude(Find(k:Kind), o:Other), v:Value, w:Rival)
    tags: [choose, other]
    weight: 0.8
    wordings:
      - Is [the {{ o }} {{ k }}](y) {{ v.option }} or {{ w.option }}?
      - Would you say [the {{ o }} {{ k }}](y) is {{ v.option }} or {{ w.option }}?
      - Can you tell me whether [the {{ o }} {{ k }}](y) is {{ v.option }} or {{ w.option }}?
      - Does [the {{ o }} {{ k }}](y) appear to be {{ v.option }} or {{ w.option }}?
  choose-kind-related:
    program: Choose(y=Find(Relate(x:Known, r:Relation), k:Kind), v:Value, w:Rival)
    tags: [choose, spatial]
    weight: 0.25
    wordings:
      - Is [the {{ k }} {{ r.of(x) }}](y) {{ v.option }} or {{ w.option }}?
      - Would you say [the {{ k }} {{ r.of(x) }}](y) is {{ v.option }} or {{ w.option }}?
      - Can you tell me whether [the {{ k }} {{ r.of(x) }}](y) is {{ v.option }} or {{ w.option }}?
      - Does [the {{ k }} {{ r.of(x) }}](y) appear to be {{ v.option }} or {{ w.option }}?
  choose-among:
    program: Choose(y=Find(g:Group, k:Kind), v:Value, w:Rival)
    tags: [choose, group]
    weight: 1.2
    wordings:
      - Is [the {{ k.one }} among {{ g }}](y) {{ v.option }} or {{ w.option }}?
      - Among {{ g }}, is [the {{ k.one }}](y) {{ v.option }} or {{ w.option }}?
      - Would you say [the {{ k }} among {{ g }}](y) is {{ v.option }} or {{ w.option }}?

  is-known:
    program: Exist(Find(x:Known, v:Value))
    tags: [verify, table1-row16]
    weight: 0.7
    wordings:
      - Is {{ x }} {{ v }}?
      - Would you say {{ x.subject }} is {{ v }}?
      - Does {{ x }} appear to be {{ v }}?
      - Am I right in thinking {{ x.subject }} is {{ v }}?
      - Do you think {{ x.subject }} is {{ v }}?
    follows: [is-new]
    ellipses:
      - What about {{ x.named }}?
  is-new:
    program: Exist(Find(n:New, v:Value))
    tags: [verify]
    weight: 0.3
    wordings:
      - Is {{ n }} {{ v }}?
      - Would you say {{ n }} is {{ v }}?
      - Does {{ n }} appear to be {{ v }}?
      - Am I right in thinking {{ n }} is {{ v }}?
      - Do you think {{ n }} is {{ v }}?
    follows: [is-known]
    ellipses:
      - And {{ n }}?
      - What about {{ n }}?
  is-extreme-kind:
    program: Exist(Find(y=Extreme(Find(k:Kind), d:Direction), v:Value))
    tags: [verify, extreme]
    weight: 0.25
    wordings:
      - Is [the {{ d }} {{ k }}](y) {{ v }}?
      - Would you say [the {{ k }} {{ d.farthest }}](y) is {{ v }}?
      - Does [the {{ d }} {{ k }}](y) appear to be {{ v }}?
      - Am I right in thinking [the {{ d }} {{ k }}](y) is {{ v }}?
  is-extreme-among:
    program: Exist(Find(y=Extreme(g:Group, d:Direction), v:Value))
    tags: [verify, extreme, group]
    weight: 1.3
    wordings:
      - Is [the {{ d }} of {{ g }}](y) {{ v }}?
      - Among {{ g }}, is [the one {{ d.farthest }}](y) {{ v }}?
      - Would you say [the {{ d }} of {{ g }}](y) is {{ v }}?
      - Am I right in thinking [the {{ d }} of {{ g }}](y) is {{ v }}?
  is-extreme-related:
    program: Exist(Find(y=Extreme(Relate(x:Known, r:Relation), d:Direction), v:Value))
    tags: [verify, extreme, spatial]
    weight: 0.6
    wordings:
      - Is [the {{ d }} {{ thing }} {{ r.of(x) }}](y) {{ v }}?
      - Looking only {{ r.of(x) }}, is [the {{ d }} {{ thing }}](y) {{ v }}?
      - Would you say [the {{ d }} {{ thing }} {{ r.of(x) }}](y) is {{ v }}?
      - Of everything {{ r.of(x) }}, is [the {{ thing }} {{ d.farthest }}](y) {{ v }}?
  is-among-related-new:
    program: Exist(Find(y=And(g:Group, Relate(n:New, r:Relation)), v:Value))
    tags: [verify, group, spatial, table1-row17]
    weight: 1.2
    wordings:
      - Among {{ g }}, is [the one {{ r.of(n) }}](y) {{ v }}?
      - Looking only at {{ g }}, would you say [the one {{ r.of(n) }}](y) is {{ v }}?
      - Does [whichever of {{ g }} is {{ r.of(n) }}](y) appear to be {{ v }}?
  is-other-kind:
    program: Exist(Find(y=Exclude(Find(k:Kind), o:Other), v:Value))
    tags: [verify, other]
    weight: 0.8
    wordings:
      - Is [the {{ o }} {{ k }}](y) {{ v }}?
      - Would you say [the {{ o }} {{ k }}](y) is {{ v }}?
      - Does [the {{ o }} {{ k }}](y) appear to be {{ v }}?
      - Am I right in thinking [the {{ o }} {{ k }}](y) is {{ v }}?
  is-either:
    program: Exist(Find(Or(x:Known, y:Known), v:Value))
    tags: [verify, either]
    weight: 0.6
    wordings:
      - Is at least one of {{ x.named }} and {{ y }} {{ v }}?
      - Looking at {{ x.named }} and {{ y }}, is either one {{ v }}?
      - Between {{ x.named }} and {{ y }}, is there one that is {{ v }}?
      - Would you say that at least one of {{ x.named }} and {{ y }} is {{ v }}?
  is-related:
    program: Exist(And(x:Known, Relate(y:Known, r:Relation)))
    tags: [verify, spatial]
    weight: 1.5
    wordings:
      - Is {{ x }} {{ r.of(y) }}?
      - Would you say {{ x.subject }} is {{ r.of(y) }}?
      - Does {{ x }} appear {{ r.of(y) }}?
      - Am I right in thinking {{ x.subject }} is {{ r.of(y) }}?
      - From where you're looking, is {{ x }} {{ r.of(y) }}?
      - Does {{ x }} lie {{ r.of(y) }}?
  is-related-new:
    program: Exist(And(x:Known, Relate(n:New, r:Relation)))
    tags: [verify, spatial]
    weight: 0.9
    wordings:
      - Is {{ x }} {{ r.of(n) }}?
      - Would you say {{ x.subject }} is {{ r.of(n) }}?
      - Does {{ x }} appear {{ r.of(n) }}?
      - Am I right in thinking {{ x.subject }} is {{ r.of(n) }}?
      - From where you're looking, is {{ x }} {{ r.of(n) }}?
  is-new-related:
    program: Exist(And(n:New, Relate(x:Known, r:Relation)))
    tags: [verify, spatial]
    weight: 0.9
    wordings:
      - Is {{ n }} {{ r.of(x) }}?
      - Would you say {{ n }} is {{ r.of(x) }}?
      - Does {{ n }} appear {{ r.of(x) }}?
      - Am I right in thinking {{ n }} is {{ r.of(x) }}?
      - From where you're looking, is {{ n }} {{ r.of(x) }}?
