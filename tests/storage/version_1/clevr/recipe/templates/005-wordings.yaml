# Wordings that suit CLEVR's attributes only. An entry without a program adds to the compound of that id.
compounds:
  describe-known:
    wordings:
      - {text: "What is {{ x }} made of?", when: {a: material}}
      - {text: "How big is {{ x }}?", when: {a: size}}
  describe-new:
    wordings:
      - {text: "What is {{ n }} made of?", when: {a: material}}
      - {text: "How big is {{ n }}?", when: {a: size}}
  describe-extreme-kind:
    wordings:
      - {text: "What is [the {{ d }} {{ k }}](y) made of?", when: {a: material}}
      - {text: "How big is [the {{ d }} {{ k }}](y)?", when: {a: size}}
  describe-extreme-among:
    wordings:
      - {text: "What is [the {{ d }} of {{ g }}](y) made of?", when: {a: material}}
      - {text: "How big is [the {{ d }} of {{ g }}](y)?", when: {a: size}}
  describe-other-kind:
    wordings:
      - {text: "What is [the {{ o }} {{ k }}](y) made of?", when: {a: material}}
      - {text: "How big is [the {{ o }} {{ k }}](y)?", when: {a: size}}
