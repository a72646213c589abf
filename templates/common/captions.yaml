# Round 0. Each states one fact and gives the dialog something to refer to.
captions:
  caption-attribute:
    program: Describe(n:New, a:Attribute)
    weight: 1
    wordings:
      - "{{ n }} {{ here }} is {{ answer }}."
      - In this {{ picture }}, {{ n }} is {{ answer }}.
  caption-present:
    program: Exist(n:New)
    weight: 2
    wordings:
      - There is {{ n.a }} in the {{ picture }}.
      - The {{ picture }} shows {{ n.a }}.
      - You can see {{ n.a }} in this {{ picture }}.
      - "In this {{ picture }} we see {{ n.a }}."
      - This {{ picture }} includes {{ n.a }}.
  caption-extreme:
    program: Describe(y=Extreme(d:Direction), a:Attribute)
    weight: 0.4
    wordings:
      - "[The {{ d }} {{ thing }}](y) is {{ answer }}."
      - "[The {{ thing }} {{ d.farthest }}](y) is {{ answer }}."
  caption-extreme-kind:
    program: Describe(y=Extreme(Find(k:Kind), d:Direction), a:Attribute)
    weight: 2.5
    wordings:
      - "[The {{ d }} {{ k }}](y) is {{ answer }}."
      - "[The {{ k }} {{ d.farthest }}](y) is {{ answer }}."
      - In this {{ picture }}, [the {{ d }} {{ k }}](y) is {{ answer }}.
  caption-related:
    program: Exist(And(n:New, Relate(p:New, r:Relation)))
    weight: 20
    wordings:
      - "{{ n }} is {{ r.of(p) }}."
      - There is {{ n.a }} {{ r }} {{ p.a }}.
      - The {{ picture }} shows {{ n.a }} {{ r }} {{ p.a }}.
      - You can see {{ n.a }} {{ r }} {{ p.a }}.
  caption-count:
    program: Count(Find(k:Kind))
    weight: 1
    wordings:
      - There are {{ answer }} {{ k.plural }} in the {{ picture }}.
      - The {{ picture }} shows {{ answer }} {{ k.plural }}.
      - You can count {{ answer }} {{ k.plural }} in this {{ picture }}.
  caption-count-related:
    program: Count(Relate(n:New, r:Relation))
    wordings:
      - There are {{ answer }} {{ things }} {{ r.of(n) }}.
      - "{{ answer }} {{ things }} lie {{ r.of(n) }}."
  caption-same:
    program: Compare(Describe(n:New, a:Attribute), Describe(p:New, a), same)
    weight: 6
    wordings:
      - "{{ n }} is {{ a.same }} as {{ p }}."
      - "{{ n }} and {{ p }} are {{ a.same }}."
