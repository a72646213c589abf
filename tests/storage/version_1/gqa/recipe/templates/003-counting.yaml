# "How many" questions. docs/templates.md explains the notation; `table1-` and `table2-` tags are the paper's rows.
compounds:
  count-all:
    program: Count(Find())
    tags: [count, table1-row1]
    weight: 0.05
    wordings:
      - How many {{ things }} are there {{ here }}?
      - How many {{ things }} can you see {{ here }}?
      - What is the total number of {{ things }} {{ here }}?
      - How many {{ things }} does the {{ picture }} show?
      - Altogether, how many {{ things }} are in the {{ picture }}?
  count-kind:
    program: Count(Find(k:Kind))
    tags: [count, table1-row1, table2-row1]
    weight: 0.15
    wordings:
      - How many {{ k.plural }} are there {{ here }}?
      - How many {{ k.plural }} can you see {{ here }}?
      - What is the number of {{ k.plural }} {{ here }}?
      - How many {{ k.plural }} does the {{ picture }} show?
      - How many {{ k.plural }} do you count {{ here }}?
      - In all, how many {{ k.plural }} are in the {{ picture }}?
    ellipses:
      - What about {{ k.plural }}?
      - And {{ k.plural }}?
  count-not:
    program: Count(Filter(Find(), v:Value))
    tags: [count, negation, table1-row2]
    weight: 0.05
    wordings:
      - How many {{ things }} {{ here }} are not {{ v.plural }}?
      - How many {{ things }} can you see that aren't {{ v.plural }}?
      - What is the number of {{ things }} that are not {{ v.plural }}?
      - Leaving out anything that is {{ v }}, how many {{ things }} are there?
  count-kind-not:
    program: Count(Filter(Find(k:Kind), v:Value))
    tags: [count, negation, table1-row2, table2-row2]
    weight: 0.05
    wordings:
      - How many {{ k.plural }} {{ here }} are not {{ v.plural }}?
      - How many {{ k.plural }} can you see that aren't {{ v.plural }}?
      - What is the number of {{ k.plural }} that are not {{ v.plural }}?
      - Leaving out any that are {{ v.plural }}, how many {{ k.plural }} are there?
      - How many {{ k.plural }} does the {{ picture }} show that are not {{ v.plural }}?
  count-other-kind:
    program: Count(Exclude(Find(k:Kind), o:Other))
    tags: [count, other, table1-row3, table2-row4]
    weight: 0.2
    wordings:
      - How many {{ o }} {{ k.plural }} are there {{ here }}?
      - How many {{ o }} {{ k.plural }} can you see {{ here }}?
      - What is the number of {{ o }} {{ k.plural }} {{ here }}?
      - How many {{ o }} {{ k.plural }} does the {{ picture }} show?
      - How many {{ o }} {{ k.plural }} do you count?
  count-kind-unmentioned:
    program: Count(Exclude(Find(k:Kind), m:Mentioned))
    tags: [count, other, table2-row4, table2-row7]
    weight: 0.4
    wordings:
      - Apart from {{ m }}, how many {{ k.plural }} are there?
      - How many {{ k.plural }} are there besides {{ m }}?
      - Not counting {{ m }}, how many {{ k.plural }} can you see?
      - What is the number of {{ k.plural }} other than {{ m }}?
  count-besides-two:
    program: Count(Exclude(Find(k:Kind), x:Known, y:Known))
    tags: [count, other]
    weight: 0.05
    wordings:
      - Apart from {{ x.named }} and {{ y }}, how many {{ k.plural }} are there?
      - How many {{ k.plural }} are there besides {{ x.named }} and {{ y }}?
      - Not counting {{ x.named }} or {{ y }}, how many {{ k.plural }} can you see?
      - What is the number of {{ k.plural }} other than {{ x.named }} and {{ y }}?
  count-among:
    program: Count(Find(g:Group, v:Value))
    tags: [count, group, table1-row4]
    weight: 1.15
    wordings:
      - How many of {{ g }} are {{ v.plural }}?
      - Among {{ g }}, how many are {{ v.plural }}?
      - How many {{ things }} among {{ g }} are {{ v.plural }}?
      - How many of {{ g }} appear to be {{ v.plural }}?
      - Out of {{ g }}, how many would you say are {{ v.plural }}?
  count-among-not:
    program: Count(Filter(g:Group, v:Value))
    tags: [count, group, negation]
    weight: 0.6
    wordings:
      - How many of {{ g }} are not {{ v.plural }}?
      - Among {{ g }}, how many aren't {{ v.plural }}?
      - Out of {{ g }}, how many are not {{ v.plural }}?
  count-said-value:
    program: Count(Find(c:SaidValue))
    tags: [count, concept]
    weight: 0.9
    wordings:
      - How many {{ things }} in all are {{ c.predicate }}?
      - What is the total number of {{ things }} of {{ c }}?
      - Altogether, how many {{ things }} {{ here }} have {{ c }}?
      - Counting everything, how many {{ things }} of {{ c }} are there?
      - In the whole {{ picture }}, how many {{ things }} are {{ c.predicate }}?
  count-kind-said-value:
    program: Count(Find(c:SaidValue, k:Kind))
    tags: [count, concept]
    weight: 0.6
    wordings:
      - How many {{ k.plural }} in all are {{ c.predicate }}?
      - What is the total number of {{ k.plural }} of {{ c }}?
      - Altogether, how many {{ k.plural }} have {{ c }}?
      - In the whole {{ picture }}, how many {{ k.plural }} are {{ c.predicate }}?
  count-not-said-value:
    program: Count(Filter(Find(), c:SaidValue))
    tags: [count, concept, negation]
    weight: 0.45
    wordings:
      - How many {{ things }} are not {{ c.predicate }}?
      - How many {{ things }} {{ here }} don't have {{ c }}?
      - What is the number of {{ things }} that aren't {{ c.predicate }}?
      - Leaving out everything of {{ c }}, how many {{ things }} are there?
  count-related:
    program: Count(Relate(x:Known, r:Relation))
    tags: [count, spatial, table1-row5, table1-row6, table2-row8]
    weight: 0.25
    wordings:
      - How many {{ things }} are {{ r.of(x) }}?
      - How many {{ things }} can you see {{ r.of(x) }}?
      - What is the number of {{ things }} {{ r.of(x) }}?
      - How many {{ things }} do you count {{ r.of(x) }}?
      - If you look {{ r.of(x) }}, how many {{ things }} are there?
      - How many {{ things }} does the {{ picture }} show {{ r.of(x) }}?
      - In all, how many {{ things }} lie {{ r.of(x) }}?
    follows: [count-related-new]
    ellipses:
      - How about {{ r.of(x) }}?
      - And {{ r.of(x) }}?
  count-kind-related-group:
    program: Count(Find(Relate(g:Group, r:Relation), k:Kind))
    tags: [count, spatial, group, table2-row8, table2-row9]
    weight: 0.2
    wordings:
      - How many {{ k.plural }} are {{ r.of(g) }}?
      - What is the number of {{ k.plural }} that are {{ r.of(g) }}?
      - How many {{ k.plural }} can you see {{ r.of(g) }}?
  count-kind-related:
    program: Count(Find(Relate(x:Known, r:Relation), k:Kind))
    tags: [count, spatial, table2-row9]
    weight: 0.45
    wordings:
      - How many {{ k.plural }} are {{ r.of(x) }}?
      - How many {{ k.plural }} can you see {{ r.of(x) }}?
      - What is the number of {{ k.plural }} {{ r.of(x) }}?
      - How many {{ k.plural }} do you count {{ r.of(x) }}?
      - If you look {{ r.of(x) }}, how many {{ k.plural }} are there?
      - How many {{ k.plural }} does the {{ picture }} show {{ r.of(x) }}?
    follows: [count-kind-related-new]
    ellipses:
      - How about {{ r.of(x) }}?
      - And {{ r.of(x) }}?
  count-related-new:
    program: Count(Relate(n:New, r:Relation))
    tags: [count, spatial, table1-row6]
    weight: 0.15
    wordings:
      - How many {{ things }} are {{ r.of(n) }}?
      - How many {{ things }} can you see {{ r.of(n) }}?
      - What is the number of {{ things }} {{ r.of(n) }}?
      - How many {{ things }} do you count {{ r.of(n) }}?
      - If you look {{ r.of(n) }}, how many {{ things }} are there?
  count-kind-related-new:
    program: Count(Find(Relate(n:New, r:Relation), k:Kind))
    tags: [count, spatial, table2-row3]
    weight: 0.15
    wordings:
      - How many {{ k.plural }} are {{ r.of(n) }}?
      - How many {{ k.plural }} can you see {{ r.of(n) }}?
      - What is the number of {{ k.plural }} {{ r.of(n) }}?
      - How many {{ k.plural }} do you count {{ r.of(n) }}?
      - If you look {{ r.of(n) }}, how many {{ k.plural }} are there?
  count-others-alike:
    program: Count(Exclude(Find(Describe(x:Known, a:Attribute)), x))
    tags: [count, alike, table1-row4, table1-row7, table2-row7]
    weight: 0.4
    wordings:
      - How many other {{ things }} share {{ a.of(x) }}?
      - How many other {{ things }} have the same {{ a }} as {{ x.named }}?
      - How many other {{ things }} are {{ a.same }} as {{ x.named }}?
      - Besides {{ x }}, how many {{ things }} are {{ a.same }}?
      - What is the number of other {{ things }} that match {{ x }} in {{ a }}?
      - How many other {{ things }} {{ here }} have {{ x.its }} {{ a }}?
    follows: [count-others-alike-new]
    ellipses:
      - Same question for {{ x.named }}?
  count-kind-others-alike:
    program: Count(Exclude(Find(Describe(x:Known, a:Attribute), k:Kind), x))
    tags: [count, alike, table2-row7]
    weight: 0.25
    wordings:
      - How many other {{ k.plural }} share {{ a.of(x) }}?
      - How many other {{ k.plural }} have the same {{ a }} as {{ x.named }}?
      - Besides {{ x }}, how many {{ k.plural }} are {{ a.same }}?
      - What is the number of other {{ k.plural }} that match {{ x }} in {{ a }}?
  count-kind-alike:
    program: Count(Find(Describe(x:Known, a:Attribute), k:Kind))
    tags: [count, alike, table2-row5]
    weight: 0.45
    wordings:
      - How many {{ k.plural }} share {{ a.of(x) }}?
      - How many {{ k.plural }} have the same {{ a }} as {{ x.named }}?
      - How many {{ k.plural }} are {{ a.same }} as {{ x.named }}?
      - What is the number of {{ k.plural }} that match {{ x }} in {{ a }}?
      - How many {{ k.plural }} can you see with {{ a.of(x) }}?
  count-others-alike-new:
    program: Count(Exclude(Find(Describe(n:New, a:Attribute)), n))
    tags: [count, alike]
    weight: 0.05
    wordings:
      - How many other {{ things }} share {{ a.of(n) }}?
      - How many other {{ things }} have the same {{ a }} as {{ n }}?
      - Besides {{ n }}, how many {{ things }} are {{ a.same }}?
      - What is the number of other {{ things }} that match {{ n }} in {{ a }}?
  count-unlike:
    program: Count(Filter(Find(), Describe(x:Known, a:Attribute)))
    tags: [count, alike, negation]
    weight: 0.2
    wordings:
      - How many {{ things }} don't share {{ a.of(x) }}?
      - How many {{ things }} are {{ a.different }} from {{ x.named }}?
      - How many {{ things }} differ from {{ x }} in {{ a }}?
      - What is the number of {{ things }} that are not {{ a.same }} as {{ x.named }}?
    ellipses:
      - Same question for {{ x.named }}?
  count-related-not:
    program: Count(Filter(Relate(x:Known, r:Relation), v:Value))
    tags: [count, spatial, negation]
    weight: 0.25
    wordings:
      - How many {{ things }} {{ r.of(x) }} are not {{ v.plural }}?
      - How many {{ things }} that aren't {{ v.plural }} are {{ r.of(x) }}?
      - Leaving out anything that is {{ v }}, how many {{ things }} are {{ r.of(x) }}?
      - How many {{ things }} can you see {{ r.of(x) }} that aren't {{ v.plural }}?
    ellipses:
      - What about {{ r.of(x) }}?
  count-kind-related-not:
    program: Count(Filter(Find(Relate(x:Known, r:Relation), k:Kind), v:Value))
    tags: [count, spatial, negation]
    weight: 0.15
    wordings:
      - How many {{ k.plural }} {{ r.of(x) }} are not {{ v.plural }}?
      - How many {{ k.plural }} that aren't {{ v.plural }} are {{ r.of(x) }}?
      - Leaving out any that are {{ v.plural }}, how many {{ k.plural }} are {{ r.of(x) }}?
      - If you look {{ r.of(x) }}, how many {{ k.plural }} are not {{ v.plural }}?
    ellipses:
      - What about {{ r.of(x) }}?
  count-related-both:
    program: Count(And(Relate(x:Known, r:Relation), Relate(y:Known, s:Relation)))
    tags: [count, spatial]
    weight: 0.6
    wordings:
      - How many {{ things }} are {{ r.of(x) }} and {{ s.of(y) }}?
      - How many {{ things }} {{ r.of(x) }} are also {{ s.of(y) }}?
      - What is the number of {{ things }} that are both {{ r.of(x) }} and {{ s.of(y) }}?
      - How many {{ things }} can you see that are {{ r.of(x) }} as well as {{ s.of(y) }}?
      - Of everything {{ r.of(x) }}, how many {{ things }} are {{ s.of(y) }}?
  count-kind-related-both:
    program: Count(Find(And(Relate(x:Known, r:Relation), Relate(y:Known, s:Relation)), k:Kind))
    tags: [count, spatial]
    weight: 0.25
    wordings:
      - How many {{ k.plural }} are {{ r.of(x) }} and {{ s.of(y) }}?
      - How many {{ k.plural }} {{ r.of(x) }} are also {{ s.of(y) }}?
      - What is the number of {{ k.plural }} that are both {{ r.of(x) }} and {{ s.of(y) }}?
      - If you look {{ r.of(x) }}, how many {{ k.plural }} are {{ s.of(y) }} too?
  count-related-both-new:
    program: Count(And(Relate(x:Known, r:Relation), Relate(n:New, s:Relation)))
    tags: [count, spatial]
    weight: 0.25
    wordings:
      - How many {{ things }} are {{ r.of(x) }} and {{ s.of(n) }}?
      - How many {{ things }} {{ r.of(x) }} are also {{ s.of(n) }}?
      - What is the number of {{ things }} that are both {{ r.of(x) }} and {{ s.of(n) }}?
      - If you look {{ r.of(x) }}, how many {{ things }} are {{ s.of(n) }} too?
  count-related-either:
    program: Count(Or(Relate(x:Known, r:Relation), Relate(y:Known, s:Relation)))
    tags: [count, spatial, either]
    weight: 0.3
    wordings:
      - How many {{ things }} are {{ r.of(x) }} or {{ s.of(y) }}?
      - How many {{ things }} lie either {{ r.of(x) }} or {{ s.of(y) }}?
      - If you count everything that is {{ r.of(x) }} or {{ s.of(y) }}, how many {{ things }} do you get?
      - In all, how many {{ things }} can you see {{ r.of(x) }} or {{ s.of(y) }}?
  count-related-alike:
    program: Count(Find(Relate(x:Known, r:Relation), Describe(y:Known, a:Attribute)))
    tags: [count, spatial, alike]
    weight: 0.3
    wordings:
      - How many {{ things }} {{ r.of(x) }} have the same {{ a }} as {{ y }}?
      - How many {{ things }} {{ r.of(x) }} share {{ a.of(y) }}?
      - How many {{ things }} are {{ r.of(x) }} and {{ a.same }} as {{ y }}?
      - How many {{ things }} {{ r.of(x) }} match {{ y }} in {{ a }}?
  count-related-alike-self:
    program: Count(Find(Relate(x:Known, r:Relation), Describe(x, a:Attribute)))
    tags: [count, spatial, alike]
    weight: 0.3
    wordings:
      - How many {{ things }} {{ r.of(x) }} share {{ x.its }} {{ a }}?
      - How many {{ things }} with {{ x.its }} {{ a }} are {{ r.of(x) }}?
      - If you look {{ r.of(x) }}, how many {{ things }} match {{ x }} in {{ a }}?
  count-related-unlike:
    program: Count(Filter(Relate(x:Known, r:Relation), Describe(y:Known, a:Attribute)))
    tags: [count, spatial, alike, negation]
    weight: 0.3
    wordings:
      - How many {{ things }} {{ r.of(x) }} are {{ a.different }} from {{ y }}?
      - How many {{ things }} {{ r.of(x) }} don't share {{ a.of(y) }}?
      - How many {{ things }} {{ r.of(x) }} differ from {{ y }} in {{ a }}?
      - How many {{ things }} are {{ r.of(x) }} but not {{ a.same }} as {{ y }}?
  count-related-alike-new:
    program: Count(Find(Relate(x:Known, r:Relation), Describe(n:New, a:Attribute)))
    tags: [count, spatial, alike]
    weight: 0.2
    wordings:
      - How many {{ things }} {{ r.of(x) }} have the same {{ a }} as {{ n }}?
      - How many {{ things }} {{ r.of(x) }} share {{ a.of(n) }}?
      - How many {{ things }} are {{ r.of(x) }} and {{ a.same }} as {{ n }}?
      - If you look {{ r.of(x) }}, how many {{ things }} match {{ n }} in {{ a }}?
  count-alike-related-new:
    program: Count(Find(Describe(x:Known, a:Attribute), Relate(n:New, r:Relation)))
    tags: [count, spatial, alike]
    weight: 0.2
    wordings:
      - How many {{ things }} with {{ x.its }} {{ a }} are {{ r.of(n) }}?
      - How many {{ things }} {{ r.of(n) }} have the same {{ a }} as {{ x }}?
      - How many {{ things }} share {{ a.of(x) }} and are {{ r.of(n) }}?
      - If you look {{ r.of(n) }}, how many {{ things }} match {{ x }} in {{ a }}?
  count-related-said-value:
    program: Count(Find(c:SaidValue, Relate(x:Known, r:Relation)))
    tags: [count, spatial, concept]
    weight: 1.15
    wordings:
      - How many {{ things }} of {{ c }} are {{ r.of(x) }}?
      - How many {{ things }} {{ r.of(x) }} are {{ c.predicate }}?
      - What is the number of {{ things }} of {{ c }} {{ r.of(x) }}?
      - How many {{ things }} {{ r.of(x) }} have {{ c }}?
      - How many {{ things }} of {{ c }} can you see {{ r.of(x) }}?
  count-related-not-said-value:
    program: Count(Filter(c:SaidValue, Relate(x:Known, r:Relation)))
    tags: [count, spatial, concept, negation]
    weight: 0.45
    wordings:
      - How many {{ things }} {{ r.of(x) }} are not {{ c.predicate }}?
      - How many {{ things }} {{ r.of(x) }} don't have {{ c }}?
      - Leaving out everything of {{ c }}, how many {{ things }} are {{ r.of(x) }}?
      - If you look {{ r.of(x) }}, how many {{ things }} aren't {{ c.predicate }}?
  count-said-value-related-new:
    program: Count(Find(c:SaidValue, Relate(n:New, r:Relation)))
    tags: [count, spatial, concept]
    weight: 0.6
    wordings:
      - How many {{ things }} of {{ c }} are {{ r.of(n) }}?
      - How many {{ things }} {{ r.of(n) }} are {{ c.predicate }}?
      - What is the number of {{ things }} of {{ c }} {{ r.of(n) }}?
      - If you look {{ r.of(n) }}, how many {{ things }} have {{ c }}?
  count-among-said-value:
    program: Count(Find(g:Group, c:SaidValue))
    tags: [count, group, concept]
    weight: 2.35
    wordings:
      - How many of {{ g }} are {{ c.predicate }}?
      - Among {{ g }}, how many have {{ c }}?
      - How many of {{ g }} appear to be {{ c.predicate }}?
      - Out of {{ g }}, how many share {{ c }}?
  count-among-alike:
    program: Count(Find(g:Group, Describe(x:Known, a:Attribute)))
    tags: [count, group, alike]
    weight: 1.15
    wordings:
      - How many of {{ g }} have the same {{ a }} as {{ x.named }}?
      - How many of {{ g }} share {{ a.of(x) }}?
      - Among {{ g }}, how many are {{ a.same }} as {{ x.named }}?
      - How many of {{ g }} match {{ x }} in {{ a }}?
  count-among-related:
    program: Count(And(g:Group, Relate(x:Known, r:Relation)))
    tags: [count, group, spatial]
    weight: 0.9
    wordings:
      - How many of {{ g }} are {{ r.of(x) }}?
      - Among {{ g }}, how many are {{ r.of(x) }}?
      - How many of {{ g }} lie {{ r.of(x) }}?
      - How many of {{ g }} can you see {{ r.of(x) }}?
  count-among-related-new:
    program: Count(And(g:Group, Relate(n:New, r:Relation)))
    tags: [count, group, spatial]
    weight: 0.6
    wordings:
      - How many of {{ g }} are {{ r.of(n) }}?
      - Among {{ g }}, how many are {{ r.of(n) }}?
      - How many of {{ g }} lie {{ r.of(n) }}?
      - How many of {{ g }} can you see {{ r.of(n) }}?
  count-alike-both:
    program: Count(Find(Describe(x:Known, a:Attribute), Describe(y:Known, b:Attribute)))
    tags: [count, alike, table2-row6]
    weight: 0.2
    wordings:
      - How many {{ things }} have {{ a.of(x) }} and {{ b.of(y) }}?
      - How many {{ things }} are {{ a.same }} as {{ x.named }} and {{ b.same }} as {{ y }}?
      - What is the number of {{ things }} that match {{ x }} in {{ a }} and {{ y }} in {{ b }}?
      - How many {{ things }} share both {{ a.of(x) }} and {{ b.of(y) }}?
  count-either-kind:
    program: Count(Or(Find(k:Kind), Find(j:Kind)))
    tags: [count, either]
    weight: 0.05
    wordings:
      - How many {{ things }} are {{ k.plural }} or {{ j.plural }}?
      - If you count everything that is {{ k.a }} or {{ j.a }}, how many {{ things }} do you get?
      - What is the number of {{ things }} that are {{ k.plural }} or {{ j.plural }}?
      - In all, how many {{ things }} can you see that are {{ k.plural }} or {{ j.plural }}?
  count-value-or-related:
    program: Count(Or(Relate(x:Known, r:Relation), Find(v:Value)))
    tags: [count, spatial, either]
    weight: 0.15
    wordings:
      - How many {{ things }} are either {{ v.plural }} or {{ r.of(x) }}?
      - If you count everything that is {{ v }} or is {{ r.of(x) }}, how many {{ things }} do you get?
      - Counting everything {{ r.of(x) }} and everything that is {{ v }}, how many {{ things }} are there?
  count-said-value-or-value:
    program: Count(Or(Find(c:SaidValue), Find(v:Value)))
    tags: [count, concept, either]
    weight: 0.3
    wordings:
      - How many {{ things }} are either {{ v.plural }} or {{ c.predicate }}?
      - If you count everything that has {{ c }} or is {{ v }}, how many {{ things }} do you get?
      - What is the number of {{ things }} that have {{ c }} or are {{ v.plural }}?
      - In all, how many {{ things }} are {{ v.plural }} or have {{ c }}?
  count-kind-not-related:
    program: Count(Exclude(Find(k:Kind), Relate(x:Known, r:Relation)))
    tags: [count, spatial, negation]
    weight: 0.15
    wordings:
      - How many {{ k.plural }} are not {{ r.of(x) }}?
      - Leaving out everything {{ r.of(x) }}, how many {{ k.plural }} are there?
      - What is the number of {{ k.plural }} that aren't {{ r.of(x) }}?
      - If you ignore whatever is {{ r.of(x) }}, how many {{ k.plural }} remain?
  count-related-besides:
    program: Count(Exclude(Relate(x:Known, r:Relation), y:Known))
    tags: [count, spatial, other]
    weight: 0.2
    wordings:
      - How many {{ things }} are {{ r.of(x) }}, apart from {{ y }}?
      - Besides {{ y }}, how many {{ things }} are {{ r.of(x) }}?
      - Not counting {{ y }}, how many {{ things }} can you see {{ r.of(x) }}?
      - What is the number of {{ things }} {{ r.of(x) }} if you leave out {{ y }}?
  count-other-kind-related:
    program: Count(Exclude(Find(Relate(x:Known, r:Relation), k:Kind), y:Known))
    tags: [count, spatial, other]
    weight: 0.2
    wordings:
      - How many {{ k.plural }} are {{ r.of(x) }}, apart from {{ y }}?
      - Besides {{ y }}, how many {{ k.plural }} are {{ r.of(x) }}?
      - Not counting {{ y }}, how many {{ k.plural }} can you see {{ r.of(x) }}?
      - What is the number of {{ k.plural }} {{ r.of(x) }} if you leave out {{ y }}?
  count-related-extreme-among:
    program: Count(Relate(y=Extreme(g:Group, d:Direction), r:Relation))
    tags: [count, spatial, group, extreme]
    weight: 0.45
    wordings:
      - How many {{ things }} are {{ r }} [the {{ d }} of {{ g }}](y)?
      - What is the number of {{ things }} {{ r }} [the {{ d }} of {{ g }}](y)?
      - If you look {{ r }} [the {{ d }} of {{ g }}](y), how many {{ things }} are there?
      - How many {{ things }} can you see {{ r }} [whichever of {{ g }} is {{ d.farthest }}](y)?
  count-related-extreme-kind:
    program: Count(Relate(y=Extreme(Find(k:Kind), d:Direction), r:Relation))
    tags: [count, spatial, extreme]
    weight: 0.05
    wordings:
      - How many {{ things }} are {{ r }} [the {{ d }} {{ k }}](y)?
      - What is the number of {{ things }} {{ r }} [the {{ d }} {{ k }}](y)?
      - If you look {{ r }} [the {{ d }} {{ k }}](y), how many {{ things }} are there?
      - How many {{ things }} can you see {{ r }} [the {{ k }} {{ d.farthest }}](y)?
  count-mentioned-related:
    program: Count(And(m:Mentioned, Relate(n:New, r:Relation)))
    tags: [count, spatial, group]
    weight: 0.15
    wordings:
      - How many of {{ m }} are {{ r.of(n) }}?
      - Of {{ m }}, how many are {{ r.of(n) }}?
      - Looking only at {{ m }}, how many lie {{ r.of(n) }}?
  count-mentioned:
    program: Count(Find(m:Mentioned, v:Value))
    tags: [count, group]
    weight: 0.4
    wordings:
      - How many of {{ m }} are {{ v.plural }}?
      - Of {{ m }}, how many are {{ v.plural }}?
      - Looking only at {{ m }}, how many would you say are {{ v.plural }}?
