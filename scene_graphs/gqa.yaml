# GQA: photos whose graphs leave things out. docs/domains.md explains each field.
# The vocabulary is that of GQA (Hudson and Manning) and Visual Genome (Krishna et al.). Its hierarchy, types and
# flags are model-labelled. Flags are not inherited; `like` holds both ways and reaches the kinds below.
name: gqa
noun: name
partial: true
packs: [common, gqa]
bare_adjectives: false
pictures: [image, picture, photo]
side_margin: 0.12
credit: >-
  GQA's scene graphs are by Hudson and Manning (2019), from Visual Genome by Krishna et al. (2017), under CC BY 4.0.
conventions: >-
  Left and right are the viewer's. "The man" means the one prominent man; ignore small figures in the background.
  An object's color is its main color.

photo: {visible: 0.005, referable: 0.02, distinctive: 0.005, colored: 0.04, prominent: 0.1, unsupported: 0.05, countable: 0.04, max_count: 4}

spots:
  middle: {box: [0.4, 0.39, 0.2, 0.22]}
  whole: {box: [0.0, 0.0, 1.0, 1.0]}
  top-left: {box: [0.0, 0.0, 0.2, 0.22]}
  top-right: {box: [0.8, 0.0, 0.2, 0.22]}
  bottom-left: {box: [0.0, 0.78, 0.2, 0.22]}
  bottom-right: {box: [0.8, 0.78, 0.2, 0.22]}
  top-middle: {box: [0.4, 0.0, 0.2, 0.22]}
  bottom-middle: {box: [0.4, 0.78, 0.2, 0.22]}

attributes:
  # Adjectives that rule nothing out.
  quality:
    general: false
    exclusive: false
    photo: never
    values:
      # Look
      beautiful: {like: [pretty]}
      pretty: {}
      fancy: {like: [ornate]}
      ornate: {like: [decorative, intricate]}
      intricate: {}
      decorative: {aliases: [ornamental]}
      decorated: {}
      simple: {like: [plain]}
      plain: {}
      bright: {like: [vibrant]}
      vibrant: {}
      dull: {like: [faded]}
      faded: {like: [discolored]}
      discolored: {}
      shiny: {aliases: [glossy], like: [polished, reflective]}
      polished: {}
      reflective: {}
      transparent: {like: [translucent, sheer]}
      translucent: {}
      sheer: {}
      opaque: {}
      tinted: {}
      painted: {}
      framed: {}
      blurry: {}
      blank: {}
      glowing: {aliases: [shining]}
      sunlit: {}
      shaded: {aliases: [shadowed]}
      modern: {}
      antique: {like: [vintage, old-fashioned]}
      vintage: {like: [old-fashioned]}
      old-fashioned: {aliases: [old fashioned]}
      rustic: {}
      formal: {}
      abstract: {}
      tropical: {}
      industrial: {}
      urban: {}
      artificial: {aliases: [fake]}
      handmade: {}
      homemade: {}
      carved: {aliases: [sculpted]}

      # Form
      thin: {like: [skinny, narrow]}
      skinny: {}
      thick: {}
      wide: {}
      narrow: {}
      long: {aliases: [elongated]}
      deep: {}
      shallow: {}
      high: {aliases: [elevated]}
      low: {}
      flat: {}
      steep: {}
      sloped: {like: [slanted]}
      slanted: {aliases: [angled], like: [tilted]}
      tilted: {}
      straight: {}
      curved: {aliases: [curvy], like: [bent, arched, rounded]}
      bent: {}
      arched: {}
      rounded: {}
      domed: {}
      crooked: {}
      twisted: {}
      winding: {}
      spiral: {}
      curly: {like: [curled, wavy]}
      curled: {}
      wavy: {}
      pointy: {like: [sharp, spiky]}
      sharp: {}
      spiky: {}
      jagged: {}
      vertical: {}
      horizontal: {}
      hollow: {}
      uneven: {aliases: [irregular]}
      recessed: {}
      heavy: {}
      sturdy: {}
      tight: {}
      loose: {}
      floppy: {}

      # Surface
      smooth: {}
      rough: {aliases: [coarse]}
      rugged: {}
      soft: {}
      hard: {}
      textured: {}
      ridged: {}
      fluffy: {like: [fuzzy, puffy, furry]}
      fuzzy: {like: [furry]}
      furry: {like: [hairy, shaggy]}
      hairy: {}
      shaggy: {}
      puffy: {}
      bushy: {}
      plush: {}
      feathered: {}
      wrinkled: {aliases: [wrinkly], like: [crumpled]}
      crumpled: {}
      ruffled: {}
      padded: {like: [cushioned]}
      cushioned: {}
      upholstered: {}
      quilted: {}
      woven: {}
      knitted: {aliases: [knit]}
      braided: {}
      beaded: {}
      carpeted: {}
      paneled: {}
      shingled: {}
      barbed: {}

      # Condition
      broken: {like: [damaged]}
      damaged: {}
      cracked: {}
      chipped: {}
      torn: {}
      peeling: {}
      rusty: {}
      weathered: {}
      patched: {}
      abandoned: {}
      burning: {}
      fallen: {}
      messy: {like: [cluttered]}
      cluttered: {}
      neat: {}
      tangled: {}
      knotted: {}
      folded: {}
      rolled: {}
      wrapped: {}
      packaged: {}
      sealed: {}
      stacked: {}
      scattered: {}
      inflated: {}
      crowded: {like: [busy]}
      busy: {}
      parked: {}
      docked: {}
      floating: {}
      hanging: {like: [dangling, suspended]}
      dangling: {}
      suspended: {}
      spinning: {}

      # Land, plants and water
      grassy: {}
      sandy: {}
      rocky: {}
      snowy: {}
      paved: {}
      unpaved: {}
      wooded: {aliases: [forested]}
      fenced: {}
      lush: {}
      leafy: {}
      leafless: {like: [bare]}
      bare: {}
      barren: {}
      evergreen: {}
      deciduous: {}
      blooming: {}
      potted: {}
      overgrown: {}
      trimmed: {like: [manicured]}
      manicured: {like: [mowed]}
      mowed: {}
      patchy: {}
      sparse: {}
      dense: {}
      wild: {}
      calm: {like: [still]}
      still: {}
      choppy: {like: [rough, wavy]}
      rippled: {aliases: [rippling]}
      foamy: {}
      murky: {}
      wispy: {}

      # Food
      fresh: {}
      ripe: {}
      unripe: {aliases: [immature]}
      rotten: {}
      raw: {aliases: [uncooked]}
      cooked: {}
      baked: {}
      fried: {}
      grilled: {}
      roasted: {}
      toasted: {}
      steamed: {}
      boiled: {}
      scrambled: {}
      burnt: {}
      browned: {}
      melted: {aliases: [melting]}
      frozen: {}
      dried: {}
      sliced: {}
      chopped: {like: [diced]}
      diced: {}
      halved: {}
      shredded: {like: [grated]}
      grated: {}
      crumbled: {}
      peeled: {}
      unpeeled: {}
      glazed: {like: [frosted]}
      frosted: {aliases: [iced]}
      powdered: {}
      seasoned: {}
      crispy: {aliases: [crisp]}
      crusty: {}
      creamy: {}
      greasy: {}
      juicy: {}
      sweet: {}

      # People and animals
      blond: {}
      brunette: {}
      bald: {like: [balding]}
      balding: {}
      shirtless: {}
      barefoot: {}
      muscular: {}
      sleepy: {}
      alert: {}
      curious: {}
      groomed: {}
      shaved: {}
      tabby: {}
      calico: {}
      stuffed: {}

      # Make
      sleeveless: {}
      collared: {}
      electric: {like: [electronic]}
      electronic: {}
      digital: {}
      analog: {}
      wireless: {aliases: [cordless]}
      wired: {aliases: [corded]}
      portable: {}
      disposable: {}
      inflatable: {}
      comfortable: {}
      double-decker: {aliases: [double decker]}
      chain-link: {}

  size:
    general: false
    photo: never
    values:
      small: {synonyms: [little]}
      tiny: {aliases: [miniature], parents: [small]}
      large: {synonyms: [big]}
      huge: {aliases: [giant, massive, oversized, vast], parents: [large]}

  height:
    general: false
    photo: never
    applies_to: [person, animal, tree, building, tower, grass, pole, fence]
    values:
      tall: {}
      short: {}

  age:
    general: false
    photo: never
    applies_to: [person, animal]
    values:
      young: {}
      old: {aliases: [elderly], like: [adult]}
      adult: {aliases: [mature], flags: [vague]}
      baby: {parents: [young], flags: [vague]}

  mood:
    general: false
    photo: never
    applies_to: [person]
    values:
      happy: {}
      sad: {aliases: [unhappy], like: [angry]}
      angry: {}

  sleeves:
    word: sleeve length
    general: false
    photo: never
    applies_to: [shirt, dress, sweater]
    values:
      long-sleeved: {aliases: [long sleeved]}
      short-sleeved: {aliases: [short sleeved]}

  openness:
    word: state
    general: false
    applies_to: [umbrella, laptop, suitcase, refrigerator, oven, book, box, door, window, gate, drawer]
    values:
      open: {}
      closed: {aliases: [shut]}

  fullness:
    word: state
    general: false
    photo: never
    applies_to: [container, bowl, cup, mug, glass, plate, vase, pot, tray, shelf]
    values:
      full: {aliases: [filled]}
      empty: {aliases: [vacant, unoccupied]}
      half-full: {aliases: [half full], like: [full]}

  wetness:
    word: state
    general: false
    photo: never
    applies_to: [person, animal, ground, road, street, sidewalk, pavement, sand, grass, floor, towel]
    values:
      wet: {}
      dry: {}

  cleanliness:
    word: state
    general: false
    photo: never
    applies_to: [vehicle, furniture, appliance, clothing, toilet, sink, bathtub, plate, floor, wall, window, counter]
    values:
      clean: {}
      dirty: {}
      muddy: {parents: [dirty], like: [dusty]}
      dusty: {parents: [dirty]}
      stained: {parents: [dirty], flags: [vague]}

  power:
    word: state
    general: false
    descriptive: false
    photo: never
    applies_to: [television, monitor, screen, computer, phone, lamp, light fixture, street light]
    values:
      on: {aliases: [lit, lighted, illuminated]}
      off: {aliases: [unlit]}

  shape:
    values:
      round: {aliases: [circular], like: [oblong, cylindrical]}
      square: {like: [rectangular]}
      rectangular: {like: [oblong]}
      triangular: {}
      octagonal: {like: [round]}
      oblong: {aliases: [oval]}
      cylindrical: {}

  color:
    photo: plain
    values:
      white: {like: [gray, silver, cream, beige]}
      black: {like: [gray, dark brown, dark blue]}
      gray: {aliases: [grey], like: [silver, light blue, beige, tan]}
      silver: {}
      red: {like: [orange, pink, maroon]}
      maroon: {like: [brown, purple]}
      pink: {like: [purple]}
      orange: {like: [yellow, gold, brown]}
      yellow: {like: [gold, cream, beige, tan]}
      gold: {aliases: [golden], like: [tan, brown, beige]}
      green: {like: [teal]}
      teal: {aliases: [turquoise], like: [blue]}
      blue: {like: [purple]}
      light blue: {parents: [blue]}
      dark blue: {aliases: [navy, navy blue], parents: [blue]}
      purple: {aliases: [violet]}
      brown: {like: [tan, beige, khaki]}
      light brown: {parents: [brown]}
      dark brown: {parents: [brown]}
      tan: {like: [beige, khaki, cream]}
      beige: {like: [khaki, cream]}
      khaki: {like: [green]}
      cream: {aliases: [cream colored, ivory, off white], adjective: cream-colored, predicates: [cream-colored]}
      black and white: {adjective: black-and-white, like: [black, white, gray]}

      # Words that leave the color open
      dark: {aliases: [dark colored], like: [black, gray, brown, blue, green, red, maroon, purple, teal], flags: [vague]}
      light: {aliases: [light colored, pale, pastel], like: [white, gray, silver, cream, beige, tan, khaki, yellow, pink, purple, green, light blue, light brown], flags: [vague]}
      neon: {aliases: [fluorescent], like: [yellow, green, orange, pink, red, blue], flags: [vague]}
      colorful: {aliases: [multicolored, rainbow colored], like: [white, black, red, maroon, pink, orange, yellow, gold, green, teal, blue, purple, brown], flags: [vague]}

  pattern:
    photo: plain
    applies_to: [clothing, furniture, bag, umbrella, pillow, blanket, comforter, bedspread, sheet, towel, tablecloth, rug, carpet, curtain, floor, wall]
    values:
      striped: {like: [plaid]}
      plaid: {like: [checkered]}
      checkered: {}
      floral: {aliases: [flowered]}
      dotted: {aliases: [polka dot], like: [speckled]}
      speckled: {}
      patterned: {aliases: [printed, designed], like: [striped, plaid, checkered, floral, dotted, speckled], flags: [vague]}

  material:
    link: made of
    photo: never
    values:
      wood: {aliases: [hardwood], adjective: wooden, predicates: [made of wood], like: [bamboo, wicker]}
      bamboo: {predicates: [made of bamboo], like: [wicker, straw]}
      wicker: {predicates: [made of wicker], like: [straw]}
      straw: {predicates: [made of straw]}
      metal: {aliases: [metallic], predicates: [made of metal]}
      steel: {predicates: [made of steel], parents: [metal], like: [iron, aluminum, chrome, tin]}
      stainless steel: {predicates: [made of stainless steel], parents: [steel]}
      iron: {predicates: [made of iron], parents: [metal]}
      aluminum: {predicates: [made of aluminum], parents: [metal], like: [chrome, tin]}
      chrome: {predicates: [made of chrome], parents: [metal]}
      tin: {predicates: [made of tin], parents: [metal]}
      brass: {predicates: [made of brass], parents: [metal], like: [bronze, copper]}
      bronze: {predicates: [made of bronze], parents: [metal], like: [copper]}
      copper: {predicates: [made of copper], parents: [metal]}
      wire: {predicates: [made of wire], parents: [metal], like: [mesh, steel, iron, aluminum]}
      mesh: {predicates: [made of mesh], like: [cloth]}
      glass: {predicates: [made of glass]}
      crystal: {predicates: [made of crystal], parents: [glass]}
      plastic: {predicates: [made of plastic], like: [rubber, vinyl, styrofoam]}
      rubber: {predicates: [made of rubber]}
      vinyl: {predicates: [made of vinyl], like: [leather]}
      styrofoam: {predicates: [made of styrofoam], like: [paper]}
      paper: {predicates: [made of paper], like: [cardboard]}
      cardboard: {predicates: [made of cardboard]}
      ceramic: {predicates: [made of ceramic], like: [glass, clay, tile]}
      porcelain: {predicates: [made of porcelain], parents: [ceramic]}
      clay: {predicates: [made of clay]}
      tile: {adjective: tiled, predicates: [made of tile], like: [stone]}
      stone: {aliases: [rock], predicates: [made of stone], like: [concrete, brick]}
      marble: {predicates: [made of marble], parents: [stone], like: [granite]}
      granite: {predicates: [made of granite], parents: [stone]}
      cobblestone: {predicates: [made of cobblestone], parents: [stone]}
      gravel: {predicates: [made of gravel], like: [stone, asphalt]}
      brick: {predicates: [made of brick]}
      concrete: {aliases: [cement], predicates: [made of concrete], like: [asphalt]}
      asphalt: {predicates: [made of asphalt]}
      leather: {predicates: [made of leather]}
      cloth: {aliases: [fabric], predicates: [made of cloth]}
      cotton: {predicates: [made of cotton], parents: [cloth], like: [denim, wool]}
      denim: {aliases: [jeans], predicates: [made of denim], parents: [cloth]}
      wool: {predicates: [made of wool], parents: [cloth]}
      silk: {predicates: [made of silk], parents: [cloth]}
      lace: {predicates: [made of lace], parents: [cloth]}

  pose:
    general: false
    descriptive: false
    applies_to: [person, animal]
    values:
      standing: {like: [walking, bending, perched]}
      walking: {like: [running]}
      running: {like: [jumping]}
      jumping: {}
      sitting: {like: [crouching, perched]}
      lying: {predicates: [lying down]}
      crouching: {aliases: [crouched, squatting], like: [kneeling, bending]}
      kneeling: {}
      bending: {predicates: [bending over]}
      perched: {}

  activity:
    general: false
    descriptive: false
    exclusive: false
    applies_to: [person, animal]
    values:
      surfing: {like: [swimming]}
      skiing: {like: [snowboarding]}
      snowboarding: {}
      skateboarding: {like: [skating]}
      skating: {}
      swimming: {}
      flying: {}
      batting: {like: [swinging, hitting]}
      eating: {like: [grazing, drinking]}
      grazing: {}
      drinking: {}
      cooking: {}
      reading: {}
      talking: {}
      sleeping: {like: [resting]}

      # True of too many photos, or incomplete without an object
      playing: {like: [batting, swinging, hitting, skateboarding], flags: [vague]}
      swinging: {like: [hitting], flags: [vague]}
      hitting: {flags: [vague]}
      riding: {like: [surfing, skiing, snowboarding, skateboarding, driving], flags: [vague]}
      driving: {flags: [vague]}
      performing a trick: {aliases: [performing trick], like: [skateboarding, snowboarding, skiing, surfing, skating], flags: [vague]}
      resting: {flags: [vague]}
      waiting: {flags: [vague]}
      posing: {flags: [vague]}
      having a meeting: {aliases: [having meeting], like: [talking], flags: [vague]}

  gesture:
    general: false
    descriptive: false
    exclusive: false
    photo: never
    applies_to: [person, animal]
    values:
      smiling: {like: [laughing]}
      laughing: {}
      waving: {}
      pointing: {}
      staring: {}
      looking down: {}
      looking up: {}

  cloudiness:
    word: state
    general: false
    descriptive: false
    photo: never
    applies_to: [sky]
    values:
      clear: {aliases: [cloudless], like: [sunny, partly cloudy, hazy]}
      sunny: {like: [partly cloudy, hazy]}
      cloudy: {like: [hazy, foggy]}
      partly cloudy: {parents: [cloudy]}
      overcast: {aliases: [gloomy], parents: [cloudy], like: [stormy, rainy]}
      stormy: {parents: [cloudy], like: [rainy]}
      rainy: {parents: [cloudy]}
      hazy: {like: [foggy]}
      foggy: {aliases: [misty]}

  # Words that are read but never said.
  remark:
    general: false
    descriptive: false
    exclusive: false
    photo: never
    values:
      # Nouns used as modifiers
      apple: {flags: [vague]}
      banana: {flags: [vague]}
      baseball: {flags: [vague]}
      bathroom: {flags: [vague]}
      beer: {flags: [vague]}
      birthday: {flags: [vague]}
      capital: {flags: [vague]}
      chalk: {flags: [vague]}
      cheese: {flags: [vague]}
      chocolate: {flags: [vague]}
      christmas: {flags: [vague]}
      coffee: {flags: [vague]}
      computer: {flags: [vague]}
      diamond: {flags: [vague]}
      fire: {flags: [vague]}
      garbage: {flags: [vague]}
      gas: {flags: [vague]}
      kitchen: {flags: [vague]}
      license: {flags: [vague]}
      ocean: {flags: [vague]}
      office: {flags: [vague]}
      palm: {flags: [vague]}
      park: {flags: [vague]}
      pepper: {flags: [vague]}
      pine: {flags: [vague]}
      pizza: {flags: [vague]}
      polar: {flags: [vague]}
      polo: {flags: [vague]}
      power: {flags: [vague]}
      railroad: {flags: [vague]}
      safety: {flags: [vague]}
      ski: {flags: [vague]}
      snow: {flags: [vague]}
      soap: {flags: [vague]}
      soccer: {flags: [vague]}
      soda: {flags: [vague]}
      strawberry: {flags: [vague]}
      street: {flags: [vague]}
      support: {flags: [vague]}
      tail: {flags: [vague]}
      telephone: {flags: [vague]}
      tennis: {flags: [vague]}
      toilet: {flags: [vague]}
      tomato: {flags: [vague]}
      toy: {flags: [vague]}
      traffic: {flags: [vague]}
      trash: {flags: [vague]}
      vanilla: {flags: [vague]}
      water: {flags: [vague]}
      wedding: {flags: [vague]}
      wine: {flags: [vague]}
      winter: {flags: [vague]}
      wrist: {flags: [vague]}

      # Brands, origins and uses
      adidas: {flags: [vague]}
      nike: {flags: [vague]}
      wii: {flags: [vague]}
      american: {flags: [vague]}
      asian: {flags: [vague]}
      caucasian: {flags: [vague]}
      chinese: {flags: [vague]}
      french: {flags: [vague]}
      oriental: {flags: [vague]}
      roman: {flags: [vague]}
      foreign: {flags: [vague]}
      male: {flags: [vague]}
      female: {flags: [vague]}
      athletic: {flags: [vague]}
      commercial: {flags: [vague]}
      military: {flags: [vague]}
      professional: {flags: [vague]}
      public: {flags: [vague]}
      protective: {flags: [vague]}
      directional: {flags: [vague]}
      folding: {flags: [vague]}
      sliding: {flags: [vague]}
      breakable: {flags: [vague]}

      # Opinions
      delicious: {aliases: [tasty], flags: [vague]}
      healthy: {flags: [vague]}
      unhealthy: {flags: [vague]}
      ugly: {flags: [vague]}
      fat: {aliases: [chubby], flags: [vague]}
      funny: {flags: [vague]}
      strong: {aliases: [powerful], flags: [vague]}
      uncomfortable: {flags: [vague]}
      warm: {flags: [vague]}
      fine: {flags: [vague]}
      new: {flags: [vague]}
      real: {flags: [vague]}
      regular: {aliases: [typical], flags: [vague]}
      abundant: {flags: [vague]}
      scarce: {flags: [vague]}
      complete: {flags: [vague]}
      incomplete: {flags: [vague]}

      # Positions and incomplete states
      up: {flags: [vague]}
      down: {flags: [vague]}
      upper: {flags: [vague]}
      lower: {flags: [vague]}
      overhead: {flags: [vague]}
      exterior: {flags: [vague]}
      indoors: {flags: [vague]}
      outdoors: {aliases: [outdoor], flags: [vague]}
      upside down: {flags: [vague]}
      raised: {flags: [vague]}
      outstretched: {flags: [vague]}
      crossed: {flags: [vague]}
      spread: {flags: [vague]}
      turned: {flags: [vague]}
      pulled back: {flags: [vague]}
      attached: {aliases: [connected], flags: [vague]}
      mounted: {flags: [vague]}
      tied: {flags: [vague]}
      covered: {flags: [vague]}
      lined: {flags: [vague]}
      edged: {flags: [vague]}
      rimmed: {flags: [vague]}
      shaped: {flags: [vague]}
      gloved: {flags: [vague]}
      grouped: {aliases: [bunched, clumped], flags: [vague]}
      piled: {flags: [vague]}
      packed: {flags: [vague]}
      assorted: {aliases: [mixed], flags: [vague]}
      sprinkled: {flags: [vague]}
      cut: {flags: [vague]}
      eaten: {flags: [vague]}
      made: {flags: [vague]}
      used: {flags: [vague]}
      worn: {flags: [vague]}
      displayed: {flags: [vague]}
      drawn: {flags: [vague]}
      written: {flags: [vague]}
      reflected: {flags: [vague]}
      splashing: {flags: [vague]}
      spraying: {flags: [vague]}
      blowing: {flags: [vague]}
      breaking: {aliases: [crashing], flags: [vague]}

  side:
    of: side
    link: "on"
    general: false
    descriptive: false
    values:
      left: {predicates: [on the left]}
      right: {predicates: [on the right]}

  level:
    of: level
    word: half
    link: in
    general: false
    descriptive: false
    values:
      top: {predicates: [in the top half], aliases: [upper]}
      bottom: {predicates: [in the bottom half], aliases: [lower]}

  centering:
    of: centering
    general: false
    descriptive: false
    values:
      middle: {predicates: [in the middle], aliases: [center, centre, centered]}
      side: {predicates: [off to one side], aliases: [off center]}

  location:
    of: scene
    general: false
    descriptive: false
    values:
      indoors: {aliases: [indoor, inside]}
      outdoors: {aliases: [outdoor, outside]}

  weather:
    of: scene
    general: false
    descriptive: false
    values:
      clear: {aliases: [cloudless], like: [sunny, partly cloudy]}
      sunny: {like: [partly cloudy]}
      cloudy: {like: [foggy]}
      partly cloudy: {parents: [cloudy]}
      overcast: {parents: [cloudy], like: [rainy, stormy]}
      rainy: {parents: [cloudy], like: [stormy]}
      stormy: {parents: [cloudy]}
      foggy: {}

  # Keys are singular; a plural label is read through its singular's entry.
  name:
    general: false
    values:
      # People
      person: {aliases: [human], plural: people, pronoun: none, flags: [category, referable]}
      man: {synonyms: [guy], aliases: [gentleman/gentlemen], plural: men, parents: [person], like: [boy], pronoun: he, flags: [referable, solitary]}
      woman: {synonyms: [lady], plural: women, parents: [person], like: [girl], pronoun: she, flags: [referable, solitary]}
      child: {synonyms: [kid], plural: children, parents: [person], flags: [referable, solitary]}
      boy: {parents: [child], pronoun: he, flags: [referable, solitary]}
      girl: {parents: [child], pronoun: she, flags: [referable, solitary]}
      baby: {aliases: [infant], parents: [child], like: [boy, girl, toddler], flags: [referable, solitary]}
      toddler: {parents: [child], like: [boy, girl], flags: [referable, solitary]}

      # People by what they do. A role lists `person` itself, so that it may be true of any man, woman or child.
      athlete: {parents: [person], flags: [role, referable]}
      player: {parents: [person], flags: [role, referable, solitary]}
      baseball player: {parents: [player, person], flags: [role, referable, solitary]}
      soccer player: {parents: [player, person], flags: [role, referable, solitary]}
      batter: {parents: [baseball player, person], flags: [role, referable, solitary]}
      catcher: {parents: [baseball player, person], flags: [role, referable, solitary]}
      umpire: {parents: [person], flags: [role, referable, solitary]}
      coach: {parents: [person], flags: [role, referable, solitary]}
      skier: {parents: [person], flags: [role, referable, solitary]}
      snowboarder: {parents: [person], flags: [role, referable, solitary]}
      surfer: {parents: [person], flags: [role, referable, solitary]}
      skateboarder: {parents: [person], flags: [role, referable, solitary]}
      skater: {parents: [person], flags: [role, referable, solitary]}
      swimmer: {parents: [person], flags: [role, referable, solitary]}
      jockey: {parents: [person], flags: [role, referable, solitary]}
      biker: {parents: [person], flags: [role, referable, solitary]}
      cyclist: {parents: [person], flags: [role, referable, solitary]}
      driver: {parents: [person], flags: [role, referable, solitary]}
      bus driver: {parents: [driver, person], flags: [role, referable, solitary]}
      pilot: {parents: [person], flags: [role, referable, solitary]}
      engineer: {parents: [person], flags: [role, referable, solitary]}
      officer: {parents: [person], flags: [role, referable, solitary]}
      policeman: {aliases: [police officer], plural: policemen, parents: [officer, person], flags: [role, referable, solitary]}
      soldier: {parents: [person], flags: [role, referable, solitary]}
      chef: {parents: [person], flags: [role, referable, solitary]}
      baker: {parents: [person], flags: [role, referable, solitary]}
      bartender: {parents: [person], flags: [role, referable, solitary]}
      waiter: {parents: [person], flags: [role, referable, solitary]}
      waitress: {parents: [woman], flags: [role, referable, solitary]}
      vendor: {parents: [person], flags: [role, referable, solitary]}
      worker: {parents: [person], flags: [role, referable, solitary]}
      employee: {parents: [person], flags: [role, referable, solitary]}
      farmer: {parents: [person], flags: [role, referable, solitary]}
      fisherman: {plural: fishermen, parents: [person], flags: [role, referable, solitary]}
      cowboy: {parents: [person], flags: [role, referable, solitary]}
      photographer: {parents: [person], flags: [role, referable, solitary]}
      performer: {parents: [person], flags: [role, referable, solitary]}
      spectator: {parents: [person], flags: [role]}
      passenger: {parents: [person], flags: [role]}
      pedestrian: {parents: [person], flags: [role]}
      student: {parents: [person], flags: [role]}
      tourist: {parents: [person], flags: [role]}
      customer: {parents: [person], flags: [role]}
      shopper: {parents: [person], flags: [role]}
      visitor: {parents: [person], flags: [role]}
      guest: {parents: [person], flags: [role]}

      # Family ties, which a photo does not show
      parent: {parents: [person], flags: [role, vague]}
      mother: {parents: [woman], flags: [role, vague]}
      father: {parents: [man], flags: [role, vague]}
      son: {parents: [person], pronoun: he, flags: [role, vague]}
      daughter: {parents: [person], pronoun: she, flags: [role, vague]}

      # Groups in one box
      couple: {like: [person], pronoun: none}
      family: {like: [person], pronoun: none}
      crowd: {like: [person, audience], pronoun: none}
      audience: {like: [person], pronoun: none}
      team: {like: [person], pronoun: none}
      herd: {like: [cow, sheep, goat, horse, zebra, elephant, giraffe, deer, antelope, bison]}

      # Animals
      animal: {flags: [category, referable, solitary]}
      dog: {parents: [animal], like: [wolf], flags: [referable, solitary, reliable, countable, plain]}
      puppy: {parents: [dog], flags: [referable, solitary]}
      poodle: {parents: [dog], flags: [referable, solitary]}
      cat: {parents: [animal], flags: [referable, solitary, reliable, countable]}
      kitten: {parents: [cat], flags: [referable, solitary]}
      horse: {parents: [animal], like: [donkey], flags: [referable, solitary, reliable, countable, plain]}
      donkey: {parents: [animal], flags: [referable, solitary, plain]}
      cow: {aliases: [cattle/cattle], parents: [animal], like: [bison, calf], flags: [referable, reliable]}
      bull: {parents: [animal], like: [cow, bison, calf], flags: [referable, solitary]}
      calf: {plural: calves, parents: [animal], like: [elephant, giraffe], flags: [referable]}
      bison: {aliases: [buffalo], plural: bison, parents: [animal], flags: [referable]}
      sheep: {plural: sheep, parents: [animal], like: [goat], flags: [referable, reliable, plain]}
      lamb: {parents: [sheep], flags: [referable, plain]}
      goat: {parents: [animal], like: [deer, antelope], flags: [referable]}
      pig: {parents: [animal], like: [boar], flags: [referable, solitary]}
      boar: {parents: [animal], flags: [referable, solitary]}
      deer: {plural: deer, parents: [animal], like: [antelope, moose], flags: [referable]}
      antelope: {parents: [animal], flags: [referable]}
      moose: {plural: moose, parents: [animal], flags: [referable, solitary]}
      camel: {parents: [animal], flags: [referable, solitary]}
      elephant: {parents: [animal], flags: [referable, solitary, reliable, countable, plain]}
      giraffe: {parents: [animal], flags: [referable, solitary, reliable, countable]}
      zebra: {parents: [animal], flags: [referable, solitary, reliable, countable]}
      bear: {parents: [animal], like: [teddy bear], flags: [referable, solitary, reliable, countable, plain]}
      polar bear: {parents: [bear], flags: [referable, solitary, plain]}
      panda: {aliases: [panda bear], parents: [animal], like: [bear], flags: [referable, solitary]}
      lion: {parents: [animal], flags: [referable, solitary]}
      tiger: {parents: [animal], flags: [referable, solitary]}
      leopard: {parents: [animal], like: [cheetah], flags: [referable, solitary]}
      cheetah: {parents: [animal], flags: [referable, solitary]}
      wolf: {plural: wolves, parents: [animal], flags: [referable, solitary]}
      rhino: {parents: [animal], like: [hippo], flags: [referable, solitary]}
      hippo: {parents: [animal], flags: [referable, solitary]}
      monkey: {parents: [animal], like: [gorilla], flags: [referable, solitary]}
      gorilla: {parents: [animal], flags: [referable, solitary]}
      kangaroo: {parents: [animal], flags: [referable, solitary]}
      rabbit: {synonyms: [bunny], parents: [animal], flags: [referable, solitary]}
      squirrel: {parents: [animal], flags: [referable, solitary]}
      seal: {parents: [animal], flags: [referable, solitary]}
      dolphin: {parents: [animal], like: [whale, shark, fish], flags: [referable, solitary]}
      whale: {parents: [animal], like: [shark], flags: [referable, solitary]}
      shark: {parents: [animal], like: [fish], flags: [referable, solitary]}
      alligator: {parents: [animal], like: [lizard], flags: [referable, solitary]}
      lizard: {parents: [animal], flags: [referable, solitary]}
      snake: {parents: [animal], flags: [referable, solitary]}
      turtle: {parents: [animal], flags: [referable, solitary]}
      frog: {parents: [animal], flags: [referable, solitary]}
      snail: {parents: [animal], flags: [referable, solitary]}
      octopus: {parents: [animal], like: [seafood]}

      # Birds
      bird: {parents: [animal], flags: [referable, conspicuous]}
      duck: {parents: [bird], like: [goose, swan, seagull, rubber duck], flags: [referable]}
      goose: {plural: geese, parents: [bird], like: [swan], flags: [referable]}
      swan: {parents: [bird], flags: [referable]}
      seagull: {parents: [bird], like: [pigeon], flags: [referable]}
      pigeon: {parents: [bird], flags: [referable]}
      flamingo: {parents: [bird], flags: [referable]}
      penguin: {parents: [bird], flags: [referable]}
      eagle: {parents: [bird], flags: [referable, solitary]}
      owl: {parents: [bird], flags: [referable, solitary]}
      parrot: {parents: [bird], flags: [referable, solitary]}
      peacock: {parents: [bird], flags: [referable, solitary]}
      ostrich: {parents: [bird], flags: [referable, solitary]}

      # Small creatures
      bug: {aliases: [insect], parents: [animal]}
      bee: {parents: [bug]}
      beetle: {parents: [bug]}
      butterfly: {parents: [bug]}
      dragonfly: {parents: [bug]}
      spider: {parents: [bug]}

      # Animals that are as often food, so they are filed under neither
      chicken: {plural: chickens, like: [bird, meat], flags: [mass]}
      turkey: {like: [bird, meat], flags: [mass]}
      fish: {like: [seafood, shark, meat], flags: [mass]}
      crab: {like: [seafood, lobster]}
      lobster: {like: [seafood]}

      # Body parts
      body part: {flags: [part, vague]}
      head: {parents: [body part], like: [face], flags: [part]}
      face: {parents: [body part], flags: [part]}
      hair: {parents: [body part], flags: [mass, part]}
      eye: {parents: [body part], flags: [part]}
      ear: {parents: [body part], flags: [part]}
      nose: {parents: [body part], flags: [part]}
      mouth: {parents: [body part], like: [lip, beak], flags: [part]}
      lip: {parents: [body part], flags: [part]}
      tongue: {parents: [body part], flags: [part]}
      tooth: {plural: teeth, parents: [body part], flags: [part]}
      beard: {parents: [body part], like: [mustache], flags: [part]}
      mustache: {parents: [body part], flags: [part]}
      neck: {parents: [body part], flags: [part]}
      arm: {parents: [body part], flags: [part]}
      wrist: {parents: [body part], flags: [part]}
      hand: {parents: [body part], like: [paw], flags: [part]}
      finger: {parents: [body part], flags: [part]}
      thumb: {parents: [finger], flags: [part]}
      waist: {parents: [body part], flags: [part]}
      leg: {parents: [body part], flags: [part]}
      foot: {plural: feet, parents: [body part], like: [paw, hoof], flags: [part]}
      skin: {parents: [body part], flags: [mass, part]}
      paw: {parents: [body part], flags: [part]}
      hoof: {aliases: [horse hoof/horse hooves], plural: hooves, parents: [body part], flags: [part]}
      tail: {parents: [body part], flags: [part]}
      mane: {parents: [body part], flags: [part]}
      horn: {parents: [body part], flags: [part]}
      beak: {parents: [body part], flags: [part]}
      feather: {parents: [body part], flags: [part]}
      fur: {parents: [body part], like: [hair, wool], flags: [mass, part]}
      wool: {parents: [body part], flags: [mass, part]}
      bone: {flags: [part]}

      # Clothing: tops
      clothing: {aliases: [clothes, garment], flags: [category, mass]}
      shirt: {parents: [clothing], like: [sweater, jacket, coat, sweatshirt, vest, dress], flags: [referable, plain, worn]}
      t-shirt: {aliases: [tee shirt, tshirt], parents: [shirt], like: [jersey, polo shirt, undershirt, tank top, blouse], flags: [referable, plain, worn]}
      polo shirt: {parents: [shirt], like: [dress shirt, jersey], flags: [referable, plain, worn]}
      dress shirt: {parents: [shirt], like: [blouse], flags: [referable, plain, worn]}
      tank top: {parents: [shirt], like: [undershirt, blouse, jersey, vest, swimsuit], flags: [referable, plain, worn]}
      undershirt: {parents: [shirt], flags: [plain]}
      blouse: {parents: [shirt], flags: [referable, plain, worn]}
      jersey: {parents: [shirt], flags: [referable, plain, worn]}
      sweater: {parents: [clothing], like: [sweatshirt, jacket, coat, vest], flags: [referable, plain, worn]}
      sweatshirt: {aliases: [hoodie], parents: [clothing], like: [jacket, coat], flags: [referable, plain, worn]}
      jacket: {parents: [clothing], like: [coat, vest, suit, snowsuit], flags: [referable, plain, worn]}
      blazer: {parents: [jacket], flags: [referable, plain, worn]}
      safety jacket: {parents: [clothing], like: [jacket, vest, life jacket, coat], flags: [referable, plain, worn]}
      life jacket: {aliases: [life vest], parents: [clothing], like: [vest, jacket, life preserver], flags: [referable, plain, worn]}
      coat: {parents: [clothing], like: [suit, robe, snowsuit], flags: [referable, plain, worn]}
      raincoat: {parents: [coat], flags: [referable, plain, worn]}
      lab coat: {parents: [coat], flags: [referable, plain, worn]}
      vest: {parents: [clothing], flags: [referable, plain, worn]}
      apron: {parents: [clothing], like: [dress], flags: [referable, plain, worn]}

      # Clothing: whole outfits
      outfit: {parents: [clothing], flags: [role, vague]}
      uniform: {article: a, parents: [clothing], like: [shirt, pants, jacket, suit, jumpsuit, shorts, vest], flags: [referable, worn]}
      costume: {parents: [clothing], flags: [role]}
      suit: {parents: [clothing], like: [wetsuit, snowsuit, swimsuit, jumpsuit, pants], flags: [referable, plain, worn]}
      dress: {parents: [clothing], like: [skirt, robe, gown], flags: [referable, worn]}
      gown: {parents: [clothing], like: [robe], flags: [referable, plain, worn]}
      robe: {parents: [clothing], like: [kimono], flags: [referable, plain, worn]}
      kimono: {parents: [clothing], like: [dress], flags: [referable, worn]}
      wetsuit: {aliases: [wet suit], parents: [clothing], like: [swimsuit, jumpsuit, shirt], flags: [referable, plain, worn]}
      snowsuit: {parents: [clothing], like: [jumpsuit, snow pants], flags: [referable, plain, worn]}
      jumpsuit: {parents: [clothing], flags: [referable, plain, worn]}
      swimsuit: {aliases: [bathing suit], parents: [clothing], like: [shorts, underwear], flags: [referable, plain, worn]}
      bikini: {parents: [swimsuit], flags: [referable, plain, worn]}
      pajamas: {parents: [clothing], like: [shirt, pants], flags: [paired]}
      armor: {like: [costume], flags: [mass]}

      # Clothing: legs and feet
      pants: {aliases: [trousers], parents: [clothing], like: [shorts], flags: [plain, paired]}
      jeans: {parents: [pants], flags: [plain, paired]}
      snow pants: {parents: [pants], flags: [plain, paired]}
      leggings: {parents: [pants], flags: [plain, paired]}
      shorts: {parents: [clothing], like: [skirt, underwear], flags: [plain, paired]}
      skirt: {parents: [clothing], flags: [referable, plain, worn]}
      underwear: {parents: [clothing], like: [diaper], flags: [mass]}
      diaper: {flags: [plain]}
      sock: {parents: [clothing], flags: [plain]}
      shoe: {parents: [clothing], like: [boot, sandal], flags: [plain]}
      sneaker: {aliases: [athletic shoe, tennis shoe], parents: [shoe], flags: [plain]}
      heel: {like: [shoe, sandal, foot], flags: [part]}
      boot: {parents: [clothing], flags: [plain]}
      snow boot: {parents: [boot], flags: [plain]}
      riding boot: {parents: [boot], flags: [plain]}
      sandal: {parents: [clothing], flags: [plain]}
      flip flop: {parents: [sandal], flags: [plain]}
      snow shoe: {like: [boot, shoe, ski], flags: [plain]}

      # Clothing: head, neck and hands
      hat: {parents: [clothing], like: [helmet], flags: [referable, plain, worn]}
      cap: {parents: [hat], flags: [referable, plain, worn]}
      cowboy hat: {parents: [hat], flags: [referable, plain, worn]}
      chef hat: {parents: [hat], flags: [referable, plain, worn]}
      tie: {aliases: [necktie], parents: [clothing], flags: [referable, conspicuous, worn]}
      scarf: {plural: scarves, parents: [clothing], like: [bandana, tie], flags: [referable, plain, worn]}
      bandana: {parents: [clothing], like: [headband, hat], flags: [plain]}
      glove: {parents: [clothing], like: [baseball mitt], flags: [plain]}

      # Accessories
      accessory: {flags: [vague]}
      helmet: {flags: [referable, plain, conspicuous]}
      headband: {parents: [accessory], like: [hat], flags: [plain]}
      wristband: {parents: [accessory], like: [bracelet, watch], flags: [plain]}
      belt: {parents: [accessory], flags: [plain]}
      glasses: {aliases: [eye glasses, eyeglasses], parents: [accessory], like: [goggles], flags: [paired]}
      sunglasses: {parents: [glasses], flags: [paired]}
      goggles: {parents: [accessory], like: [mask], flags: [paired]}
      mask: {parents: [accessory], like: [helmet]}
      face mask: {parents: [mask]}
      watch: {aliases: [wristwatch], parents: [accessory], like: [bracelet]}
      pocket watch: {parents: [accessory], like: [watch, clock]}
      jewelry: {parents: [accessory], like: [watch], flags: [mass]}
      necklace: {parents: [jewelry], like: [chain, bead]}
      bracelet: {parents: [jewelry]}
      earring: {parents: [jewelry], like: [piercing]}
      piercing: {parents: [jewelry]}
      ring: {like: [jewelry]}
      crown: {parents: [accessory], like: [hat]}
      hair clip: {parents: [accessory], flags: [plain]}
      wig: {parents: [accessory], like: [hair], flags: [plain]}
      knee pad: {like: [elbow pad], flags: [plain]}
      elbow pad: {flags: [plain]}
      wallet: {like: [purse], flags: [plain]}

      # Parts of clothing
      collar: {flags: [part]}
      pocket: {flags: [part]}
      shoe lace: {flags: [part]}

      # Bags
      bag: {like: [luggage], flags: [referable, plain]}
      backpack: {parents: [bag], like: [purse], flags: [referable, plain]}
      purse: {synonyms: [handbag], parents: [bag], flags: [referable, plain]}
      shopping bag: {parents: [bag], like: [purse, sack, trash bag], flags: [referable, plain]}
      trash bag: {parents: [bag], like: [sack, trash], flags: [plain]}
      sack: {parents: [bag], flags: [plain]}
      pouch: {parents: [bag], like: [purse], flags: [plain]}
      luggage: {like: [briefcase], flags: [mass]}
      suitcase: {parents: [luggage], flags: [referable, plain, conspicuous]}
      briefcase: {like: [bag], flags: [referable, plain]}

      # Road vehicles
      vehicle: {flags: [category, referable]}
      car: {parents: [vehicle], like: [van, truck], flags: [referable, plain]}
      suv: {article: an, parents: [car], like: [jeep], flags: [referable, plain]}
      jeep: {parents: [car], flags: [referable, plain]}
      taxi: {aliases: [cab], parents: [car], flags: [referable, plain]}
      van: {parents: [vehicle], like: [truck, bus], flags: [referable, plain, conspicuous]}
      minivan: {parents: [van], flags: [referable, plain]}
      truck: {parents: [vehicle], flags: [referable, conspicuous, plain]}
      fire truck: {parents: [truck], like: [ambulance], flags: [referable, solitary, plain]}
      food truck: {parents: [truck], flags: [referable, solitary]}
      ambulance: {parents: [vehicle], like: [van, truck], flags: [referable, solitary]}
      bus: {parents: [vehicle], like: [train], flags: [referable, solitary, reliable, countable]}
      school bus: {parents: [bus], flags: [referable, solitary, plain]}
      shuttle: {parents: [vehicle], like: [bus, van, airplane], flags: [referable]}
      tractor: {parents: [vehicle], like: [truck], flags: [referable, solitary]}
      trailer: {like: [truck, cart, wagon], flags: [referable]}
      bike: {parents: [vehicle], like: [motorcycle, scooter], flags: [category, referable]}  # Labellers call motorcycles bikes too, so this is not a synonym of bicycle.
      bicycle: {parents: [bike], flags: [referable, conspicuous]}
      motorcycle: {aliases: [motorbike], parents: [vehicle], like: [scooter], flags: [referable, reliable]}
      scooter: {parents: [vehicle], flags: [referable]}
      carriage: {parents: [vehicle], like: [cart, wagon, train car, stroller], flags: [referable, solitary]}
      wagon: {parents: [vehicle], like: [cart], flags: [referable]}
      cart: {like: [stroller], flags: [referable]}
      shopping cart: {parents: [cart], flags: [referable]}
      luggage cart: {parents: [cart], flags: [referable]}
      stroller: {flags: [referable, solitary]}
      wheelchair: {like: [chair], flags: [referable, solitary]}

      # Rail, air and water
      train: {parents: [vehicle], flags: [referable, solitary, reliable, countable]}
      locomotive: {parents: [vehicle], like: [train, train car], flags: [referable, solitary]}
      train car: {like: [train, car], flags: [part]}
      aircraft: {plural: aircraft, parents: [vehicle], flags: [referable]}
      airplane: {synonyms: [plane], aliases: [aeroplane], parents: [aircraft], flags: [referable, solitary, reliable, countable]}
      jet: {parents: [airplane], flags: [referable, solitary]}
      helicopter: {parents: [aircraft], flags: [referable, solitary, conspicuous]}
      boat: {parents: [vehicle], like: [ship], flags: [referable, conspicuous, plain]}
      sailboat: {parents: [boat], flags: [referable]}
      canoe: {parents: [boat], flags: [referable, plain]}
      ship: {parents: [vehicle], flags: [referable]}

      # Parts of vehicles
      wheel: {like: [tire], flags: [part]}
      tire: {flags: [part]}
      steering wheel: {like: [wheel], flags: [part]}
      windshield: {like: [window, glass], flags: [part]}
      license plate: {like: [tag, plate], flags: [part]}
      seat belt: {like: [belt], flags: [part]}
      cockpit: {flags: [part]}
      wing: {flags: [part]}
      propeller: {flags: [part]}
      turbine: {like: [propeller], flags: [part]}
      sail: {like: [kite, parachute], flags: [part]}
      smoke stack: {like: [chimney], flags: [part]}

      # Furniture
      furniture: {flags: [category, mass]}
      table: {parents: [furniture], like: [desk, counter, nightstand, tv stand], flags: [referable, backdrop]}
      coffee table: {parents: [table], like: [ottoman, side table], flags: [referable, solitary, plain, backdrop]}
      dining table: {parents: [table], flags: [referable, solitary, plain, backdrop]}
      side table: {aliases: [end table], parents: [table], flags: [referable, plain, backdrop]}
      picnic table: {parents: [table], like: [bench], flags: [referable, plain, backdrop]}
      desk: {parents: [furniture], like: [counter], flags: [referable, solitary, backdrop]}
      computer desk: {parents: [desk], flags: [referable, solitary, plain, backdrop]}
      nightstand: {parents: [furniture], like: [dresser, cabinet], flags: [referable, plain]}
      chair: {parents: [furniture], like: [bar stool], flags: [referable]}
      armchair: {parents: [chair], like: [couch], flags: [referable, plain]}
      office chair: {parents: [chair], flags: [referable, plain]}
      folding chair: {parents: [chair], like: [beach chair], flags: [referable, plain]}
      beach chair: {parents: [chair], flags: [referable, plain]}
      bar stool: {aliases: [stool], parents: [furniture], flags: [referable, plain]}
      couch: {synonyms: [sofa], parents: [furniture], like: [bed], flags: [referable, solitary, plain, conspicuous]}
      ottoman: {parents: [furniture], like: [chair], flags: [referable, plain]}
      bed: {parents: [furniture], like: [mattress], flags: [referable, solitary, reliable, countable]}
      dresser: {parents: [furniture], like: [cabinet, desk, wardrobe], flags: [referable, plain]}
      cabinet: {aliases: [cupboard], parents: [furniture], like: [wardrobe, shelf, closet, pantry], flags: [plain]}
      medicine cabinet: {like: [cabinet, mirror]}
      wardrobe: {parents: [furniture], like: [closet], flags: [referable, plain]}
      bookcase: {aliases: [bookshelf/bookshelves], parents: [furniture], like: [shelf, cabinet, entertainment center], flags: [referable, plain]}
      tv stand: {parents: [furniture], like: [entertainment center, cabinet, shelf], flags: [referable, plain]}
      entertainment center: {parents: [furniture], like: [cabinet, shelf], flags: [referable, plain]}

      # Seats and surfaces that are not always furniture
      bench: {like: [chair, seat, bleachers], flags: [referable, plain, conspicuous]}
      seat: {like: [chair, couch, bar stool, toilet seat], flags: [part]}
      bleachers: {flags: [paired]}
      shelf: {plural: shelves}
      counter: {aliases: [countertop], like: [island], flags: [plain]}
      drawer: {like: [cabinet, dresser], flags: [part]}
      headboard: {flags: [part]}
      mattress: {flags: [plain]}

      # Appliances
      appliance: {flags: [category]}
      refrigerator: {synonyms: [fridge], parents: [appliance], flags: [referable, solitary, reliable, plain]}
      oven: {parents: [appliance], like: [stove, microwave], flags: [referable, solitary, plain, conspicuous]}
      toaster oven: {parents: [oven], like: [toaster], flags: [referable, solitary, plain]}
      pizza oven: {parents: [oven], like: [fireplace], flags: [referable, solitary]}
      stove: {parents: [appliance], like: [grill], flags: [referable, solitary, plain, conspicuous]}
      gas stove: {parents: [stove], flags: [referable, solitary, plain]}
      microwave: {aliases: [microwave oven], parents: [appliance], flags: [referable, solitary, plain, conspicuous]}
      dishwasher: {parents: [appliance], like: [washing machine, oven], flags: [referable, solitary, plain, conspicuous]}
      washing machine: {parents: [appliance], like: [dryer], flags: [referable, solitary, plain]}
      dryer: {parents: [appliance], like: [hair dryer, hand dryer], flags: [referable, solitary, plain]}
      toaster: {parents: [appliance], flags: [referable, solitary, plain, conspicuous]}
      blender: {parents: [appliance], like: [mixer, food processor], flags: [referable, solitary, plain, conspicuous]}
      mixer: {parents: [appliance], like: [food processor], flags: [referable, solitary, plain]}
      food processor: {parents: [appliance], flags: [referable, solitary, plain]}
      coffee maker: {parents: [appliance], like: [coffee pot, blender], flags: [referable, solitary, plain]}
      cooker: {parents: [appliance], like: [stove, oven, pot], flags: [referable, solitary, plain]}
      rice cooker: {parents: [cooker], flags: [referable, solitary, plain]}
      ice maker: {parents: [appliance], like: [dispenser], flags: [part]}
      air conditioner: {parents: [appliance], like: [heater], flags: [plain]}
      heater: {parents: [appliance], like: [radiator], flags: [plain]}
      vacuum: {parents: [appliance], flags: [referable, solitary, plain]}
      hair dryer: {parents: [appliance], flags: [referable, solitary, plain]}
      hand dryer: {parents: [appliance], like: [dispenser], flags: [referable, solitary, plain]}

      # Machines that may or may not count as appliances
      machine: {parents: [equipment], like: [appliance, device, vending machine, parking meter, gas pump, cash register, pump], flags: [vague]}
      equipment: {flags: [mass, vague]}
      vending machine: {flags: [referable, solitary]}
      cash register: {flags: [referable, solitary]}
      fan: {like: [heater, spectator]}
      radiator: {}
      grill: {}
      grinder: {like: [blender, pepper shaker]}
      pump: {like: [gas pump, dispenser]}
      gas pump: {}

      # Devices
      device: {aliases: [gadget], flags: [category, referable]}
      computer: {parents: [device], like: [monitor], flags: [referable, plain]}
      laptop: {parents: [computer], like: [notebook], flags: [referable, solitary, reliable, countable, plain]}
      desktop computer: {parents: [computer], flags: [referable, plain]}
      tablet: {parents: [device], like: [phone, screen, laptop], flags: [referable, plain]}
      monitor: {aliases: [computer monitor], parents: [device], like: [television, screen], flags: [referable]}
      television: {synonyms: [tv], parents: [device], like: [screen], flags: [referable, solitary, conspicuous]}
      screen: {flags: [part]}
      keyboard: {parents: [device], like: [keypad], flags: [referable, solitary, plain, conspicuous]}
      computer mouse: {aliases: [mouse/mice], plural: computer mice, parents: [device], flags: [referable, solitary, conspicuous]}
      phone: {aliases: [telephone], parents: [device], flags: [referable, solitary, plain]}
      cell phone: {aliases: [cellphone, smartphone], parents: [phone], like: [ipod, camera, remote control], flags: [referable, solitary, plain]}
      ipod: {parents: [device], flags: [referable, plain]}
      remote control: {synonyms: [remote], parents: [device], like: [controller, phone], flags: [referable, plain, conspicuous]}
      controller: {aliases: [game controller], parents: [device], flags: [referable, plain]}
      wii controller: {parents: [controller], like: [wii], flags: [referable, plain]}
      xbox controller: {parents: [controller], flags: [referable, plain]}
      console: {parents: [device], like: [dvd player, video game]}
      wii: {parents: [console]}
      camera: {parents: [device], flags: [referable, solitary, plain]}
      video camera: {parents: [camera], flags: [referable, solitary]}
      speaker: {parents: [device], flags: [plain]}
      radio: {parents: [device], like: [speaker], flags: [referable, plain]}
      headphones: {parents: [device], like: [earphones], flags: [paired]}
      earphones: {aliases: [ear buds, earbuds], parents: [device], flags: [paired]}
      microphone: {parents: [device]}
      printer: {parents: [device], flags: [referable, solitary, plain]}
      projector: {parents: [device], flags: [referable, plain]}
      dvd player: {parents: [device], flags: [referable, plain]}
      router: {parents: [device], flags: [referable, plain]}
      hard drive: {parents: [device], flags: [referable, plain]}
      calculator: {parents: [device], like: [phone, remote control], flags: [referable, plain]}
      charger: {parents: [device], like: [cord], flags: [plain]}

      # Parts and supplies of devices
      keypad: {flags: [part]}
      touchpad: {like: [mouse pad], flags: [part]}
      control panel: {flags: [part]}
      burner: {flags: [part]}
      antenna: {}
      satellite dish: {like: [dish, antenna]}
      battery: {}
      mouse pad: {like: [mat], flags: [plain]}
      cord: {like: [cable, wire, rope]}
      cable: {like: [wire, rope]}
      wire: {}
      power line: {like: [wire, cable, cord]}
      outlet: {like: [light switch]}
      light switch: {}
      cd: {like: [dvd]}
      dvd: {}
      video game: {like: [game, controller]}
      wii game: {parents: [video game]}

      # Lights and clocks
      lamp: {like: [light fixture, street light, lamp shade], flags: [plain]}
      floor lamp: {parents: [lamp], flags: [referable, plain]}
      desk lamp: {parents: [lamp], like: [table lamp], flags: [referable, plain]}
      table lamp: {parents: [lamp], flags: [referable, plain]}
      lamp shade: {flags: [plain, part]}
      light fixture: {like: [light bulb]}
      ceiling light: {parents: [light fixture], like: [chandelier]}
      chandelier: {parents: [light fixture]}
      sconce: {parents: [light fixture]}
      light bulb: {like: [lamp]}
      christmas light: {like: [light bulb]}
      candle: {flags: [conspicuous]}
      candle holder: {like: [candle, vase, glass]}
      clock: {flags: [referable, solitary, conspicuous]}
      alarm clock: {parents: [clock], like: [radio], flags: [referable, solitary, plain]}
      clock hand: {like: [hand], flags: [part]}
      hour hand: {article: an, parents: [clock hand], flags: [part]}
      minute hand: {parents: [clock hand], flags: [part]}

      # Bathroom
      toilet: {like: [urinal], flags: [referable, solitary, reliable, countable, plain]}
      urinal: {flags: [referable, plain]}
      toilet seat: {like: [toilet lid], flags: [part]}
      toilet lid: {like: [lid], flags: [part]}
      toilet tank: {flags: [part]}
      toilet bowl: {like: [toilet, bowl], flags: [part]}
      sink: {flags: [referable, solitary, plain, conspicuous]}
      bathtub: {synonyms: [tub], like: [shower], flags: [referable, solitary, plain, conspicuous]}
      shower: {}
      faucet: {}
      drain: {}
      mirror: {flags: [conspicuous]}
      towel: {like: [cloth, napkin, blanket], flags: [referable, plain, conspicuous]}
      bath towel: {parents: [towel], flags: [referable, plain]}
      kitchen towel: {parents: [towel], flags: [referable, plain]}
      toilet paper: {like: [paper, tissue, paper towel, roll], flags: [mass]}
      paper towel: {like: [paper, napkin, towel, tissue, roll]}
      tissue: {like: [napkin, paper]}
      toiletries: {like: [soap, shampoo, toothpaste, toothbrush, shaving cream, bottle], flags: [paired]}
      soap: {like: [shampoo, soap bottle, soap dispenser], flags: [mass]}
      hand soap: {parents: [soap], flags: [mass]}
      dish soap: {parents: [soap], flags: [mass]}
      shampoo: {like: [shampoo bottle], flags: [mass]}
      toothpaste: {flags: [mass]}
      shaving cream: {like: [cream], flags: [mass]}
      lipstick: {flags: [mass]}
      soap dish: {like: [dish]}
      toothbrush: {like: [brush], flags: [referable, conspicuous]}
      electric toothbrush: {parents: [toothbrush], flags: [referable]}
      hairbrush: {like: [comb]}
      toilet brush: {like: [scrub brush]}
      scrub brush: {}
      paint brush: {}
      comb: {}
      sponge: {}
      dispenser: {}
      soap dispenser: {parents: [dispenser], like: [bottle]}
      towel dispenser: {parents: [dispenser], like: [paper dispenser]}
      paper dispenser: {parents: [dispenser]}
      napkin dispenser: {parents: [dispenser]}
      pill: {like: [vitamin]}
      vitamin: {}
      bandage: {}
      thermometer: {}

      # Soft furnishings
      pillow: {aliases: [cushion], like: [pillowcase], flags: [plain, conspicuous]}
      pillowcase: {flags: [plain]}
      bedding: {like: [blanket, sheet, comforter, bedspread, pillow], flags: [mass]}
      blanket: {like: [comforter, bedspread, sheet], flags: [referable, plain]}
      comforter: {like: [bedspread, sheet], flags: [referable, plain]}
      bedspread: {like: [sheet], flags: [referable]}
      sheet: {like: [paper], flags: [plain]}
      curtain: {aliases: [drape], like: [blind], flags: [plain]}
      shower curtain: {parents: [curtain], flags: [plain]}
      blind: {flags: [plain]}
      rug: {like: [carpet, mat], flags: [referable, plain]}
      carpet: {like: [floor], flags: [plain, backdrop]}
      mat: {like: [placemat], flags: [plain]}
      placemat: {like: [napkin, tablecloth], flags: [plain]}
      tablecloth: {like: [cloth], flags: [referable, plain, backdrop]}
      napkin: {like: [cloth, paper], flags: [plain]}
      cloth: {like: [blanket, sheet], flags: [plain]}

      # Tableware
      plate: {like: [dish, platter, saucer, tray, bowl], flags: [plain]}
      dish: {like: [bowl, platter, saucer, tray, pan, meal]}
      serving dish: {parents: [dish]}
      platter: {like: [tray]}
      saucer: {}
      bowl: {like: [cup, pot, container, ramekin, basket], flags: [referable, plain, conspicuous]}
      mixing bowl: {parents: [bowl], flags: [referable, plain]}
      ramekin: {like: [cup, dish]}
      tray: {like: [pan, cutting board], flags: [plain]}
      serving tray: {parents: [tray], flags: [plain]}
      pizza tray: {parents: [tray], like: [pizza pan], flags: [plain]}
      cup: {like: [glass, mug, container], flags: [referable, plain]}
      coffee cup: {parents: [cup], flags: [referable, plain]}
      mug: {like: [glass], flags: [referable, plain]}
      coffee mug: {parents: [mug], flags: [referable, plain]}
      beer mug: {parents: [mug], flags: [referable]}
      wine glass: {like: [cup, water glass], flags: [referable, conspicuous]}
      water glass: {like: [cup, mug], flags: [referable]}
      straw: {like: [hay]}
      cake stand: {like: [plate, platter]}

      # Utensils
      utensil: {article: a}
      silverware: {like: [fork, knife, spoon, utensil], flags: [mass]}
      fork: {parents: [utensil], flags: [referable, solitary, plain, conspicuous]}
      knife: {plural: knives, parents: [utensil], flags: [referable, solitary, conspicuous]}
      butter knife: {plural: butter knives, parents: [knife], flags: [referable, solitary]}
      spoon: {parents: [utensil], like: [ladle], flags: [referable, solitary, plain, conspicuous]}
      chopstick: {parents: [utensil], like: [stick]}
      cooking utensil: {parents: [utensil], like: [spoon, knife, fork]}
      spatula: {parents: [cooking utensil], flags: [referable]}
      ladle: {parents: [cooking utensil]}
      whisk: {parents: [cooking utensil]}
      tongs: {parents: [cooking utensil], flags: [paired]}
      grater: {parents: [cooking utensil]}
      rolling pin: {parents: [cooking utensil]}
      pizza cutter: {parents: [cooking utensil]}
      can opener: {parents: [cooking utensil]}
      toothpick: {like: [stick]}

      # Cookware
      pot: {like: [pan, kettle, flower pot, vase], flags: [referable, plain]}
      cooking pot: {parents: [pot], flags: [referable, plain]}
      pan: {flags: [referable, plain]}
      skillet: {parents: [pan], like: [wok], flags: [referable, plain]}
      wok: {parents: [pan], flags: [referable, plain]}
      pizza pan: {parents: [pan], flags: [plain]}
      baking pan: {parents: [pan], like: [baking sheet, cake pan], flags: [plain]}
      cake pan: {parents: [pan], flags: [plain]}
      baking sheet: {like: [pan, tray]}
      kettle: {aliases: [tea kettle], like: [tea pot, coffee pot], flags: [referable, plain]}
      tea pot: {like: [coffee pot, pot], flags: [referable, plain]}
      coffee pot: {like: [pot], flags: [referable]}
      cutting board: {flags: [referable, plain]}
      knife block: {}
      dish drainer: {}
      utensil holder: {like: [container, cup, jar]}
      salt shaker: {like: [pepper shaker, bottle, jar, salt]}
      pepper shaker: {like: [bottle, jar, pepper]}
      foil: {like: [paper], flags: [mass]}

      # Containers
      container: {}
      bottle: {parents: [container], like: [jar, can]}
      water bottle: {parents: [bottle]}
      wine bottle: {parents: [bottle], like: [beer bottle]}
      beer bottle: {parents: [bottle], flags: [referable]}
      soda bottle: {parents: [bottle], like: [water bottle], flags: [referable]}
      soap bottle: {parents: [bottle]}
      shampoo bottle: {parents: [bottle]}
      ketchup bottle: {parents: [bottle]}
      mustard bottle: {parents: [bottle]}
      spray bottle: {parents: [bottle], like: [spray can]}
      jar: {parents: [container], like: [canister, can, vase], flags: [referable]}
      cookie jar: {parents: [jar], flags: [referable]}
      canister: {parents: [container], like: [can]}
      can: {parents: [container], like: [trash can], flags: [referable]}
      soda can: {parents: [can], like: [beer can], flags: [referable]}
      beer can: {parents: [can], flags: [referable]}
      spray can: {parents: [can]}
      box: {parents: [container], like: [crate, package], flags: [referable, plain]}
      pizza box: {parents: [box], flags: [referable]}
      tissue box: {parents: [box]}
      cereal box: {parents: [box]}
      storage box: {parents: [box]}
      bread box: {parents: [box]}
      lunch box: {parents: [box]}
      juice box: {parents: [box]}
      toolbox: {parents: [box]}
      crate: {parents: [container], like: [basket], flags: [plain]}
      milk carton: {parents: [container], like: [box]}
      egg carton: {parents: [container], like: [box]}
      food container: {parents: [container], like: [box, bowl]}
      paper container: {parents: [container], like: [box, cup, tray]}
      basket: {parents: [container], flags: [referable, plain]}
      bucket: {parents: [container], like: [trash can, pot], flags: [referable, plain]}
      cooler: {parents: [container], like: [box, refrigerator], flags: [referable, plain]}
      trash can: {aliases: [waste basket, garbage can, trashcan], parents: [container], like: [basket, dumpster, trash], flags: [referable, plain]}
      dumpster: {parents: [container], flags: [referable, plain]}
      package: {like: [packet, bag, container]}
      packet: {}
      sugar packet: {parents: [packet]}
      vase: {like: [flower pot, container, bottle], flags: [referable, plain, conspicuous]}
      flower pot: {like: [planter, container], flags: [plain]}
      planter: {like: [pot, vase, container]}
      lid: {flags: [part]}
      bottle cap: {like: [lid, cap], flags: [part]}

      # Food in general. A role may be true of any food.
      food: {flags: [category, mass]}
      meal: {parents: [food], flags: [role]}
      breakfast: {parents: [food], flags: [role, mass, vague]}
      lunch: {parents: [food], flags: [role, mass, vague]}
      dinner: {parents: [food], flags: [role, mass, vague]}
      snack: {parents: [food], flags: [role]}
      appetizer: {parents: [food], flags: [role]}
      entree: {parents: [food], flags: [role]}
      dessert: {parents: [food], flags: [role]}
      topping: {parents: [food], like: [cheese, vegetable, meat, sauce, pepper, olive, herb, fruit, nut, sprinkle, frosting], flags: [vague]}
      garnish: {parents: [food], like: [herb, vegetable, fruit], flags: [vague]}
      ingredient: {parents: [food], flags: [role, vague]}
      chinese food: {parents: [food], flags: [role, mass]}
      mexican food: {parents: [food], flags: [role, mass]}
      produce: {parents: [food], like: [fruit, vegetable], flags: [mass, vague]}
      groceries: {parents: [food], like: [bag, food], flags: [paired, vague]}
      baked good: {parents: [food], like: [bread, pastry, cake, cookie, pie, muffin, cupcake, donut, biscuit, bagel, bun, roll, brownie, pretzel], flags: [vague]}
      cat food: {parents: [food], like: [dog food], flags: [mass]}
      dog food: {parents: [food], flags: [mass]}

      # Dishes
      pizza: {aliases: [pizza pie], parents: [food], like: [flatbread, pie], flags: [referable, solitary, reliable, countable]}
      pizza slice: {parents: [food], like: [pizza]}
      sandwich: {parents: [food], like: [burger, hot dog, burrito, bun, toast], flags: [referable, solitary, conspicuous]}
      burger: {aliases: [hamburger], parents: [food], like: [bun], flags: [referable, solitary]}
      cheeseburger: {parents: [burger], flags: [referable, solitary]}
      hot dog: {aliases: [hotdog], parents: [food], like: [sausage, bun], flags: [referable, solitary, conspicuous]}
      burrito: {parents: [food], like: [taco, egg roll, tortilla], flags: [referable, solitary]}
      taco: {parents: [food], like: [tortilla], flags: [referable]}
      egg roll: {parents: [food]}
      dumpling: {parents: [food], like: [ravioli]}
      sushi: {parents: [food], like: [fish, rice], flags: [mass]}
      salad: {parents: [food], like: [lettuce, vegetable], flags: [mass]}
      coleslaw: {parents: [salad], like: [cabbage], flags: [mass]}
      potato salad: {parents: [salad], like: [potato], flags: [mass]}
      pasta salad: {parents: [salad], like: [pasta], flags: [mass]}
      soup: {parents: [food], like: [stew, broth, chili, sauce], flags: [mass]}
      stew: {parents: [food], like: [chili, casserole, meat], flags: [mass]}
      broth: {parents: [food], flags: [mass]}
      chili: {parents: [food], like: [pepper], flags: [mass]}
      casserole: {parents: [food], like: [pasta]}
      stir fry: {parents: [food], like: [vegetable, noodle, meat], flags: [mass]}
      pasta: {parents: [food], like: [noodle], flags: [mass]}
      macaroni: {parents: [pasta], flags: [mass]}
      ravioli: {parents: [pasta], flags: [mass]}
      noodle: {parents: [food]}
      rice: {parents: [food], flags: [mass]}
      fries: {aliases: [french fries], parents: [food], like: [potato, potato chip], flags: [paired]}
      mashed potatoes: {parents: [food], like: [potato], flags: [paired]}
      onion ring: {parents: [food], like: [onion]}
      egg: {parents: [food], like: [omelette]}
      omelette: {parents: [food]}
      egg yolk: {parents: [food], like: [egg], flags: [part]}
      egg white: {parents: [food], like: [egg], flags: [part]}
      egg shell: {like: [egg], flags: [part]}
      tofu: {parents: [food], like: [cheese], flags: [mass]}
      cereal: {parents: [food], like: [oatmeal, granola], flags: [mass]}
      oatmeal: {parents: [food], like: [granola], flags: [mass]}
      granola: {parents: [food], flags: [mass]}
      pancake: {parents: [food], like: [waffle]}
      waffle: {parents: [food]}
      french toast: {parents: [food], like: [toast, bread, pancake], flags: [mass]}
      popcorn: {parents: [food], flags: [mass]}
      potato chip: {parents: [food], like: [cracker]}
      pretzel: {parents: [food]}
      cracker: {parents: [food], like: [cookie, biscuit]}

      # Bread and baking
      bread: {parents: [food], like: [crust, biscuit, bagel, croissant, sandwich], flags: [mass]}
      loaf: {aliases: [bread loaf/bread loaves], plural: loaves, parents: [food], like: [bread]}
      toast: {parents: [bread], flags: [mass]}
      bun: {parents: [bread], like: [roll]}
      hotdog bun: {parents: [bun]}
      flatbread: {parents: [bread], like: [pita, tortilla], flags: [mass]}
      pita: {parents: [bread], like: [tortilla], flags: [mass]}
      tortilla: {parents: [food], like: [bread]}
      bagel: {parents: [food], like: [donut], flags: [referable]}
      biscuit: {parents: [food], like: [cookie, muffin]}
      crust: {like: [bread], flags: [part]}
      pizza crust: {parents: [crust], flags: [part]}
      crumb: {like: [bread]}
      dough: {parents: [food], like: [bread], flags: [mass]}
      cookie dough: {parents: [dough], flags: [mass]}
      flour: {parents: [food], like: [powder, sugar], flags: [mass]}

      # Sweets
      cake: {parents: [dessert], like: [cupcake, pie, brownie, pastry], flags: [referable, solitary, conspicuous]}
      cheesecake: {parents: [cake], flags: [referable, solitary]}
      cupcake: {parents: [dessert], like: [muffin, pastry], flags: [referable]}
      muffin: {parents: [food], like: [pastry, cake], flags: [referable]}
      pastry: {parents: [food], like: [donut, pie, cookie, bread, roll]}
      croissant: {parents: [pastry]}
      cinnamon roll: {parents: [pastry]}
      donut: {synonyms: [doughnut], parents: [food], like: [cake], flags: [referable, conspicuous]}
      pie: {parents: [food], flags: [referable]}
      cookie: {parents: [dessert], like: [brownie]}
      oreo: {parents: [cookie]}
      brownie: {parents: [dessert], like: [fudge, chocolate]}
      ice cream: {parents: [dessert], like: [whipped cream, yogurt, cream, pudding], flags: [mass]}
      ice-cream cone: {parents: [dessert], like: [ice cream, cone], flags: [referable]}
      pudding: {parents: [dessert], like: [yogurt], flags: [mass]}
      candy: {plural: candies, parents: [food], like: [chocolate, sprinkle], flags: [mass]}
      cotton candy: {aliases: [cotton dessert], parents: [candy], flags: [mass]}
      gummy bear: {parents: [candy]}
      marshmallow: {parents: [food], like: [candy]}
      fudge: {parents: [food], like: [chocolate, candy], flags: [mass]}
      chocolate: {parents: [food], like: [frosting], flags: [mass]}
      chocolate chip: {parents: [chocolate]}
      caramel: {parents: [food], like: [syrup, sauce, candy], flags: [mass]}
      frosting: {aliases: [icing], parents: [food], like: [glaze, cream, whipped cream], flags: [mass]}
      glaze: {parents: [food], like: [syrup], flags: [mass]}
      sprinkle: {parents: [food]}
      sugar: {parents: [food], like: [salt, powder], flags: [mass]}
      powdered sugar: {parents: [sugar], flags: [mass]}

      # Meat and seafood
      meat: {plural: meats, parents: [food], flags: [mass]}
      beef: {parents: [meat], flags: [mass]}
      roast beef: {parents: [beef], like: [steak], flags: [mass]}
      steak: {parents: [meat], like: [beef, pork]}
      pork: {parents: [meat], like: [beef], flags: [mass]}
      ham: {parents: [pork], like: [bacon, roast beef, pepperoni], flags: [mass]}
      bacon: {parents: [pork], flags: [mass]}
      sausage: {parents: [meat], like: [pepperoni, meatball]}
      pepperoni: {parents: [meat], flags: [mass]}
      meatball: {parents: [meat], like: [beef]}
      rib: {parents: [meat], like: [pork, beef]}
      chicken breast: {parents: [meat], like: [chicken]}
      seafood: {parents: [food], like: [meat], flags: [mass]}
      shrimp: {plural: shrimp, parents: [seafood]}
      salmon: {parents: [seafood], like: [fish], flags: [mass]}
      tuna: {parents: [seafood], like: [fish], flags: [mass]}
      anchovy: {parents: [seafood], like: [fish]}

      # Dairy
      cheese: {parents: [food], like: [butter], flags: [mass]}
      mozzarella: {parents: [cheese], flags: [mass]}
      parmesan cheese: {parents: [cheese], flags: [mass]}
      feta cheese: {parents: [cheese], flags: [mass]}
      cream cheese: {parents: [cheese], like: [cream], flags: [mass]}
      cheese cube: {parents: [cheese]}
      butter: {parents: [food], flags: [mass]}
      yogurt: {parents: [food], like: [cream], flags: [mass]}
      cream: {parents: [food], like: [milk, sauce], flags: [mass]}
      whipped cream: {parents: [cream], flags: [mass]}
      sour cream: {parents: [cream], like: [mayonnaise, yogurt], flags: [mass]}

      # Sauces and seasonings
      sauce: {parents: [food], like: [dressing, dip, syrup, ketchup, mustard, mayonnaise], flags: [mass]}
      tomato sauce: {parents: [sauce], like: [ketchup], flags: [mass]}
      gravy: {parents: [sauce], flags: [mass]}
      pesto: {parents: [sauce], flags: [mass]}
      ketchup: {parents: [food], flags: [mass]}
      mustard: {parents: [food], flags: [mass]}
      mayonnaise: {parents: [food], like: [dressing], flags: [mass]}
      dressing: {parents: [food], like: [dip], flags: [mass]}
      salad dressing: {parents: [dressing], flags: [mass]}
      dip: {parents: [food], flags: [mass]}
      guacamole: {parents: [dip], like: [avocado], flags: [mass]}
      hummus: {parents: [dip], flags: [mass]}
      syrup: {parents: [food], like: [honey], flags: [mass]}
      honey: {parents: [food], flags: [mass]}
      peanut butter: {parents: [food], flags: [mass]}
      nutella: {parents: [food], like: [chocolate], flags: [mass]}
      oil: {like: [sauce], flags: [mass]}
      cooking oil: {parents: [oil], flags: [mass]}
      olive oil: {parents: [cooking oil], flags: [mass]}
      vinegar: {parents: [food], like: [oil], flags: [mass]}
      salt: {parents: [food], flags: [mass]}
      spice: {parents: [food], like: [herb, pepper, salt]}
      cinnamon: {parents: [spice], flags: [mass]}
      vanilla: {parents: [food], flags: [mass]}
      ginger: {parents: [food], like: [spice, vegetable], flags: [mass]}
      herb: {parents: [food], like: [vegetable, leaf]}
      basil: {parents: [herb], like: [parsley, mint, spinach], flags: [mass]}
      parsley: {parents: [herb], flags: [mass]}
      mint: {parents: [herb], flags: [mass]}

      # Fruit
      fruit: {plural: fruits, parents: [food], flags: [category, mass]}
      apple: {parents: [fruit], like: [peach, pear], flags: [referable, plain]}
      banana: {parents: [fruit], like: [plantain], flags: [referable, plain]}
      banana bunch: {parents: [fruit], like: [banana], flags: [plain]}
      banana peel: {like: [banana], flags: [part]}
      plantain: {parents: [fruit], flags: [plain]}
      citrus: {parents: [fruit], flags: [mass, vague]}
      orange: {parents: [citrus], like: [tangerine, grapefruit, lemon, peach], flags: [referable, plain]}
      tangerine: {parents: [citrus], flags: [plain]}
      grapefruit: {parents: [citrus], flags: [plain]}
      lemon: {parents: [citrus], like: [lime], flags: [plain]}
      lime: {parents: [citrus], flags: [plain]}
      pear: {parents: [fruit], flags: [plain]}
      peach: {parents: [fruit], like: [mango], flags: [plain]}
      mango: {plural: mangoes, parents: [fruit], like: [papaya], flags: [plain]}
      papaya: {parents: [fruit], flags: [plain]}
      pineapple: {parents: [fruit], flags: [referable]}
      kiwi: {parents: [fruit], flags: [plain]}
      coconut: {parents: [fruit], flags: [plain]}
      pomegranate: {parents: [fruit], flags: [plain]}
      melon: {parents: [fruit], flags: [plain]}
      watermelon: {parents: [melon]}
      grape: {parents: [fruit], like: [berry, olive, cherry], flags: [plain]}
      cherry: {parents: [fruit], like: [berry], flags: [plain]}
      raisin: {parents: [fruit], like: [grape, cranberry], flags: [plain]}
      berry: {parents: [fruit], flags: [plain]}
      strawberry: {parents: [berry], like: [raspberry], flags: [plain]}
      blueberry: {parents: [berry], like: [blackberry], flags: [plain]}
      raspberry: {parents: [berry], like: [blackberry], flags: [plain]}
      blackberry: {parents: [berry], flags: [plain]}
      cranberry: {parents: [berry], flags: [plain]}

      # Vegetables
      vegetable: {parents: [food], flags: [category]}
      broccoli: {parents: [vegetable], like: [cauliflower], flags: [plain, mass]}
      cauliflower: {parents: [vegetable], flags: [plain, mass]}
      carrot: {parents: [vegetable], like: [sweet potato], flags: [plain]}
      lettuce: {parents: [vegetable], like: [spinach, cabbage], flags: [plain, mass]}
      spinach: {parents: [vegetable], flags: [plain, mass]}
      cabbage: {parents: [vegetable], flags: [plain, mass]}
      celery: {parents: [vegetable], like: [asparagus], flags: [plain, mass]}
      asparagus: {parents: [vegetable], flags: [plain, mass]}
      onion: {parents: [vegetable], like: [garlic], flags: [plain]}
      garlic: {parents: [vegetable], flags: [mass]}
      potato: {plural: potatoes, parents: [vegetable], like: [sweet potato], flags: [plain]}
      sweet potato: {plural: sweet potatoes, parents: [vegetable], flags: [plain]}
      cucumber: {parents: [vegetable], like: [pickle, zucchini], flags: [plain]}
      zucchini: {parents: [vegetable], like: [squash], flags: [plain]}
      pickle: {parents: [vegetable], flags: [plain]}
      squash: {parents: [vegetable], like: [pumpkin, gourd], flags: [mass]}
      pumpkin: {parents: [vegetable], like: [gourd], flags: [plain]}
      gourd: {parents: [vegetable], flags: [plain]}
      corn: {parents: [vegetable], flags: [plain, mass]}
      pea: {parents: [vegetable], like: [bean], flags: [plain]}
      bean: {parents: [vegetable], flags: [plain]}
      chickpea: {parents: [vegetable], like: [bean, pea], flags: [plain]}
      beet: {parents: [vegetable], flags: [plain]}
      artichoke: {parents: [vegetable], flags: [plain]}
      eggplant: {parents: [vegetable], flags: [plain]}
      mushroom: {parents: [vegetable], flags: [plain]}
      tomato: {plural: tomatoes, parents: [vegetable], like: [cherry, pepper], flags: [plain]}
      pepper: {parents: [food], like: [vegetable, salt], flags: [plain]}  # The vegetable or the spice.
      olive: {parents: [food], like: [vegetable], flags: [plain]}
      avocado: {parents: [food], like: [vegetable, fruit], flags: [plain]}

      # Nuts and seeds
      nut: {parents: [food], like: [seed]}
      almond: {parents: [nut]}
      peanut: {parents: [nut]}
      pecan: {parents: [nut], like: [walnut]}
      pistachio: {parents: [nut]}
      walnut: {parents: [nut]}
      seed: {}
      coffee bean: {like: [bean, seed]}

      # Drinks
      drink: {synonyms: [beverage], like: [liquid, cup, glass, bottle, can], flags: [category]}
      coffee: {parents: [drink], like: [tea], flags: [mass]}
      cappuccino: {parents: [coffee], flags: [mass]}
      tea: {parents: [drink], flags: [mass]}
      milk: {parents: [drink], flags: [mass]}
      juice: {parents: [drink], like: [lemonade, smoothie, soda], flags: [mass]}
      lemonade: {parents: [drink], flags: [mass]}
      smoothie: {parents: [drink], like: [milkshake]}
      milkshake: {parents: [drink], like: [milk]}
      soda: {aliases: [soft drink], parents: [drink], flags: [mass]}
      coke: {parents: [soda], flags: [mass]}
      alcohol: {parents: [drink], flags: [mass]}
      beer: {parents: [alcohol], flags: [mass]}
      wine: {plural: wines, parents: [alcohol], flags: [mass]}
      champagne: {parents: [wine], flags: [mass]}
      liquor: {parents: [alcohol], like: [wine], flags: [mass]}
      liquid: {like: [water, sauce, soup, oil, soap], flags: [mass]}
      ice: {like: [snow], flags: [mass]}
      ice cube: {like: [ice]}

      # Sports equipment
      sporting equipment: {parents: [equipment], flags: [mass, vague]}
      ball: {parents: [sporting equipment, plaything], flags: [referable, plain]}
      baseball: {parents: [ball], flags: [referable, solitary, plain]}
      tennis ball: {parents: [ball], flags: [referable, plain]}
      soccer ball: {parents: [ball], like: [football], flags: [referable, solitary]}
      football: {parents: [ball], flags: [referable, solitary]}
      bat: {aliases: [baseball bat], parents: [sporting equipment], like: [stick], flags: [referable, solitary, plain, conspicuous]}
      baseball mitt: {parents: [sporting equipment], flags: [referable, solitary, plain]}
      racket: {aliases: [racquet, tennis racket], parents: [sporting equipment], like: [paddle], flags: [referable, solitary, reliable]}
      frisbee: {parents: [sporting equipment, plaything], flags: [referable, solitary, reliable, countable, plain]}
      skateboard: {parents: [sporting equipment], flags: [referable, solitary, reliable, countable]}
      surfboard: {parents: [sporting equipment], like: [boat], flags: [referable, solitary, reliable, plain]}
      snowboard: {parents: [sporting equipment], like: [ski], flags: [referable, solitary, reliable]}
      ski: {parents: [sporting equipment]}
      paddle: {parents: [sporting equipment]}
      kite: {parents: [plaything], like: [parachute, balloon, flag], flags: [referable, reliable]}
      parachute: {flags: [referable]}
      net: {like: [fence, goal]}
      goal: {}
      hurdle: {like: [obstacle, fence, barrier]}
      obstacle: {like: [barrier]}
      home plate: {like: [plate]}
      fishing pole: {like: [pole]}
      life preserver: {}
      buoy: {like: [ball]}

      # Toys and figures
      plaything: {flags: [vague]}
      toy: {parents: [plaything], flags: [role, referable]}
      stuffed animal: {parents: [toy], like: [doll], flags: [referable, plain]}
      teddy bear: {aliases: [stuffed bear], parents: [stuffed animal], flags: [referable, reliable, plain]}
      stuffed dog: {parents: [stuffed animal], like: [dog], flags: [referable, plain]}
      doll: {parents: [toy], like: [figurine, action figure], flags: [referable]}
      action figure: {parents: [toy], like: [figurine], flags: [referable]}
      toy car: {parents: [toy], like: [car, truck], flags: [referable]}
      rubber duck: {parents: [toy], flags: [referable, plain]}
      lego: {parents: [toy]}
      chess piece: {like: [figurine]}
      balloon: {parents: [plaything], flags: [plain]}
      figurine: {parents: [plaything], like: [statue, sculpture, ornament]}
      statue: {like: [sculpture, mannequin], flags: [referable, solitary, plain]}
      sculpture: {flags: [referable, solitary]}
      mannequin: {like: [doll], flags: [referable]}
      figure: {parents: [artwork], like: [person, figurine, statue, doll, toy, character], flags: [vague]}

      # Characters, in pictures or as toys
      character: {parents: [marking], like: [letter, toy, drawing, figurine, statue], flags: [vague]}
      mickey mouse: {parents: [character], flags: [vague]}
      elmo: {parents: [character], flags: [vague]}
      snoopy: {parents: [character], like: [dog], flags: [vague]}
      pikachu: {parents: [character], flags: [vague]}
      pokemon: {parents: [character], flags: [vague]}
      angry bird: {parents: [character], like: [bird], flags: [vague]}
      robot: {parents: [character]}
      alien: {parents: [character]}
      monster: {parents: [character]}
      dragon: {parents: [character], like: [kite, lizard]}
      dinosaur: {parents: [character], like: [lizard]}

      # Pictures and ornaments
      artwork: {like: [picture, poster, graffiti, sculpture, statue, decoration], flags: [mass]}
      picture: {aliases: [photo, photograph], like: [painting, poster, drawing, picture frame]}
      painting: {parents: [artwork], like: [poster, drawing]}
      drawing: {parents: [artwork], like: [graffiti]}
      poster: {like: [sign]}
      map: {like: [poster]}
      frame: {like: [picture, picture frame, window frame, door frame], flags: [part]}
      picture frame: {}
      decoration: {parents: [goods], like: [ornament, figurine, garland, vase, flower, statue, picture, candle], flags: [vague]}
      ornament: {}
      garland: {}
      dream catcher: {}
      bead: {}
      magnet: {like: [sticker]}
      bell: {}
      cross: {}
      flag: {flags: [conspicuous]}
      american flag: {parents: [flag]}
      gift: {like: [box, package, bag]}

      # Paper and office things
      paper: {plural: papers, like: [newspaper, card, receipt, envelope, notepad, menu, sticky note, magazine], flags: [mass]}
      book: {like: [magazine, notebook, binder], flags: [referable]}
      cookbook: {parents: [book], flags: [referable]}
      magazine: {like: [newspaper], flags: [referable]}
      newspaper: {flags: [referable]}
      notebook: {like: [notepad, binder], flags: [referable]}
      notepad: {}
      binder: {}
      menu: {like: [sign]}
      card: {}
      envelope: {}
      receipt: {}
      sticky note: {}
      money: {like: [coin], flags: [mass]}
      coin: {}
      pen: {like: [pencil, marker, fence, cage]}
      pencil: {}
      marker: {}
      office supplies: {like: [pen, pencil, marker, stapler, scissors, tape, paper], flags: [paired]}
      scissors: {flags: [plain, paired]}
      stapler: {}
      tape: {flags: [mass]}
      chalkboard: {like: [dry-erase board, sign, menu]}
      dry-erase board: {}

      # Tools, instruments and weapons
      tool: {like: [utensil, scissors, knife, brush, broom]}
      hammer: {parents: [tool]}
      pliers: {aliases: [plier], parents: [tool], flags: [paired]}
      broom: {}
      ladder: {flags: [referable, conspicuous]}
      hose: {like: [pipe, cord]}
      rope: {}
      chain: {}
      hook: {}
      lock: {}
      cane: {like: [stick]}
      fire extinguisher: {flags: [referable, solitary, plain]}
      instrument: {}
      guitar: {parents: [instrument], flags: [referable, solitary, conspicuous]}
      piano: {parents: [instrument], like: [keyboard], flags: [referable, solitary, plain, conspicuous]}
      drum: {parents: [instrument], flags: [referable]}
      trumpet: {parents: [instrument], like: [horn], flags: [referable, solitary]}
      weapon: {like: [knife]}
      gun: {parents: [weapon]}
      rifle: {parents: [gun]}
      sword: {parents: [weapon]}
      spear: {like: [weapon, pole, pickle]}
      bomb: {parents: [weapon]}
      shield: {}

      # Other loose things
      umbrella: {like: [canopy], flags: [referable, plain, conspicuous]}
      beach umbrella: {parents: [umbrella], flags: [referable]}
      tent: {like: [canopy, shelter], flags: [referable, plain, conspicuous]}
      canopy: {like: [roof, shelter]}
      cage: {like: [fence, crate]}
      bird cage: {parents: [cage]}
      bird house: {}
      feeder: {like: [bird house, basket]}
      nest: {}
      aquarium: {}
      cigarette: {like: [cigar]}
      cigar: {}
      trash: {aliases: [garbage], flags: [mass]}
      goods: {flags: [paired, vague]}
      merchandise: {parents: [goods], flags: [mass, vague]}
      display: {parents: [goods], like: [screen, monitor, shelf, sign, window, cabinet], flags: [vague]}

      # Signs, writing and marks
      sign: {}
      street sign: {parents: [sign], like: [traffic sign]}
      traffic sign: {parents: [sign]}
      stop sign: {parents: [traffic sign], flags: [conspicuous, referable, solitary]}
      parking sign: {parents: [traffic sign]}
      marking: {flags: [part, vague]}
      letter: {parents: [marking], like: [word, number], flags: [part]}
      word: {parents: [marking], flags: [part]}
      number: {parents: [marking], flags: [part]}
      logo: {parents: [marking], like: [symbol, word, sticker, label], flags: [part]}
      apple logo: {parents: [logo], like: [apple], flags: [part]}
      symbol: {parents: [marking], like: [arrow, star, heart, cross, sign], flags: [part]}
      arrow: {like: [sign]}
      star: {}
      heart: {}
      spot: {parents: [marking], flags: [part, vague]}
      paint: {parents: [marking], like: [graffiti], flags: [mass, part, vague]}
      tattoo: {parents: [marking], flags: [part]}
      graffiti: {flags: [mass]}
      label: {like: [sticker, tag], flags: [part]}
      sticker: {}
      tag: {}
      name tag: {parents: [tag]}
      price tag: {parents: [tag]}

      # Street furniture
      fire hydrant: {synonyms: [hydrant], flags: [referable, solitary, reliable, countable, plain]}
      parking meter: {flags: [referable, solitary, conspicuous]}
      traffic light: {aliases: [stoplight, traffic signal], like: [street light], flags: [conspicuous]}
      street light: {aliases: [streetlight, street lamp], like: [pole, light fixture]}
      pole: {like: [post, stick, pillar, pipe]}
      telephone pole: {parents: [pole]}
      post: {like: [pillar]}
      fence post: {parents: [post], flags: [part]}
      sign post: {parents: [post]}
      cone: {aliases: [traffic cone], flags: [plain]}
      mailbox: {like: [box], flags: [referable, solitary, plain]}
      manhole cover: {like: [drain]}
      fence: {like: [gate, barrier]}
      gate: {like: [door, entrance]}
      barrier: {like: [wall]}
      fountain: {}
      scaffolding: {flags: [mass]}
      ski lift: {}
      pipe: {}
      bus stop: {like: [shelter]}
      shelter: {like: [building]}
      kiosk: {like: [store, fruit stand]}
      fruit stand: {like: [market, store]}

      # Buildings
      building: {like: [store, restaurant, tower, garage, station]}
      house: {aliases: [home], parents: [building], like: [cabin, barn, apartment building]}
      cabin: {parents: [building], like: [barn]}
      barn: {parents: [building]}
      apartment building: {parents: [building], like: [apartment, hotel, skyscraper]}
      apartment: {like: [building, room]}
      skyscraper: {parents: [building]}
      hotel: {parents: [building]}
      church: {parents: [building], like: [temple, castle]}
      cathedral: {parents: [church]}
      temple: {parents: [building]}
      castle: {parents: [building], like: [palace]}
      palace: {parents: [building]}
      school: {parents: [building]}
      library: {parents: [building]}
      museum: {parents: [building]}
      hospital: {parents: [building]}
      theater: {parents: [building], like: [auditorium]}
      factory: {parents: [building]}
      hangar: {parents: [building]}
      mall: {aliases: [shopping center], parents: [building]}
      stadium: {parents: [building]}
      tower: {}
      clock tower: {parents: [tower], like: [bell tower], flags: [referable, solitary]}
      bell tower: {parents: [tower]}
      lighthouse: {parents: [tower]}
      eiffel tower: {parents: [tower]}
      bridge: {}
      tunnel: {}
      garage: {}

      # Parts of buildings
      wall: {flags: [backdrop]}
      floor: {like: [ground], flags: [referable, backdrop]}
      ceiling: {like: [roof], flags: [plain, backdrop]}
      roof: {aliases: [rooftop], flags: [part]}
      dome: {like: [roof], flags: [part]}
      chimney: {flags: [part]}
      balcony: {like: [porch, deck], flags: [part]}
      porch: {like: [deck, patio]}
      pillar: {aliases: [column]}
      window: {}
      window frame: {like: [window], flags: [part]}
      door: {like: [doorway, entrance]}
      doorway: {like: [entrance]}
      entrance: {}
      door frame: {like: [doorway], flags: [part]}
      garage door: {parents: [door]}
      shower door: {parents: [door], flags: [part]}
      cabinet door: {like: [door, cabinet], flags: [part]}
      oven door: {like: [door], flags: [part]}
      stairs: {like: [step, staircase], flags: [paired]}
      staircase: {like: [step]}
      step: {}
      elevator: {}
      fireplace: {flags: [referable, solitary, conspicuous]}
      tile: {flags: [part]}
      brick: {like: [rock], flags: [part]}
      wallpaper: {like: [wall], flags: [mass, part]}

      # Rooms
      room: {flags: [backdrop]}
      bathroom: {aliases: [restroom], parents: [room], flags: [backdrop]}
      bedroom: {parents: [room], like: [hotel room], flags: [backdrop]}
      hotel room: {parents: [room], flags: [backdrop]}
      kitchen: {parents: [room], flags: [backdrop]}
      living room: {parents: [room], like: [lounge, dining room], flags: [backdrop]}
      dining room: {parents: [room], flags: [backdrop]}
      office: {parents: [room], flags: [backdrop]}
      classroom: {parents: [room], flags: [backdrop]}
      lounge: {parents: [room], like: [lobby], flags: [backdrop]}
      lobby: {parents: [room], like: [hallway], flags: [backdrop]}
      hallway: {parents: [room], flags: [backdrop]}
      attic: {parents: [room], flags: [backdrop]}
      closet: {parents: [room], like: [pantry]}
      pantry: {parents: [room]}
      auditorium: {parents: [room], flags: [backdrop]}
      gym: {parents: [room], flags: [backdrop]}

      # Shops and public places
      store: {aliases: [shop], like: [market, restaurant, mall], flags: [backdrop]}
      bakery: {parents: [store], like: [cafe], flags: [backdrop]}
      supermarket: {parents: [store], flags: [backdrop]}
      pizza shop: {parents: [restaurant], flags: [backdrop]}
      salon: {like: [store], flags: [backdrop]}
      market: {flags: [backdrop]}
      restaurant: {like: [cafe, pub, cafeteria, dining room], flags: [backdrop]}
      cafe: {aliases: [coffee shop], like: [store, cafeteria], flags: [backdrop]}
      cafeteria: {flags: [backdrop]}
      pub: {flags: [backdrop]}
      buffet: {like: [table, counter], flags: [backdrop]}
      station: {like: [terminal, platform], flags: [backdrop]}
      train station: {parents: [station], flags: [backdrop]}
      gas station: {like: [station], flags: [backdrop]}
      terminal: {like: [airport, building], flags: [backdrop]}
      airport: {flags: [backdrop]}
      city: {like: [town], flags: [backdrop]}
      town: {like: [village], flags: [backdrop]}
      village: {flags: [backdrop]}
      park: {like: [field, garden, yard, zoo, skate park, amusement park], flags: [backdrop]}
      skate park: {flags: [backdrop]}
      amusement park: {flags: [backdrop]}
      zoo: {flags: [backdrop]}
      cemetery: {flags: [backdrop]}
      farm: {like: [field, orchard], flags: [backdrop]}
      garden: {like: [yard], flags: [backdrop]}
      yard: {like: [lawn, field, courtyard], flags: [backdrop]}
      backyard: {parents: [yard], flags: [backdrop]}
      courtyard: {like: [patio], flags: [backdrop]}
      patio: {like: [deck], flags: [backdrop]}
      harbor: {like: [marina, dock, water], flags: [backdrop]}
      marina: {like: [dock], flags: [backdrop]}
      dock: {like: [deck, platform]}
      deck: {like: [platform, floor]}
      platform: {like: [sidewalk, stage, ground]}
      stage: {}
      dugout: {}
      swimming pool: {aliases: [pool], like: [water], flags: [backdrop]}

      # Roads and ground
      ground: {like: [grass, dirt, field, sand, snow, gravel, mud, road, street, sidewalk, pavement, beach, path, parking lot, runway, lawn, hill], flags: [backdrop]}
      road: {aliases: [roadway], like: [street, pavement, path, runway, parking lot, intersection], flags: [backdrop]}
      street: {like: [pavement, intersection, highway, parking lot], flags: [backdrop]}
      highway: {parents: [road], flags: [backdrop]}
      intersection: {flags: [backdrop]}
      roadside: {like: [road, sidewalk, ground], flags: [backdrop]}
      crosswalk: {like: [street, road], flags: [backdrop]}
      sidewalk: {like: [pavement, walkway, path], flags: [backdrop]}
      walkway: {like: [path, pavement], flags: [backdrop]}
      path: {flags: [backdrop]}
      pavement: {like: [parking lot, runway], flags: [mass, backdrop]}
      parking lot: {flags: [backdrop]}
      runway: {flags: [backdrop]}
      train track: {aliases: [railroad, railway, track], flags: [backdrop]}
      grass: {like: [field, lawn, weed, hay, moss], flags: [referable, plain, mass, backdrop]}
      lawn: {like: [field], flags: [backdrop]}
      field: {like: [plain, dirt], flags: [backdrop]}
      pasture: {parents: [field], like: [meadow, grass], flags: [backdrop]}
      meadow: {parents: [field], flags: [backdrop]}
      plain: {like: [desert], flags: [backdrop]}
      dirt: {like: [mud, sand, gravel, path], flags: [mass, backdrop]}
      mud: {flags: [mass, backdrop]}
      sand: {like: [beach, shore, desert], flags: [mass, backdrop]}
      gravel: {like: [rock], flags: [mass, backdrop]}
      snow: {flags: [mass, backdrop]}
      beach: {like: [shore], flags: [backdrop]}
      shore: {flags: [backdrop]}
      desert: {flags: [backdrop]}
      swamp: {like: [pond, water], flags: [backdrop]}
      island: {}
      hill: {like: [mountain, mound], flags: [backdrop]}
      hillside: {like: [hill, mountain], flags: [backdrop]}
      hilltop: {like: [hill, mountain peak], flags: [part]}
      mound: {like: [dirt]}
      mountain: {like: [cliff], flags: [backdrop]}
      mountain side: {like: [mountain, hillside], flags: [backdrop]}
      mountain peak: {like: [mountain], flags: [part]}
      cliff: {like: [rock], flags: [backdrop]}
      rock: {aliases: [stone]}
      boulder: {parents: [rock]}

      # Sky and water
      sky: {flags: [referable, backdrop]}
      scenery: {flags: [backdrop, vague]}
      air: {parents: [scenery], flags: [mass, backdrop, vague]}
      cloud: {like: [fog, smoke], flags: [backdrop]}
      sun: {like: [moon]}
      moon: {}
      fog: {like: [smoke, steam], flags: [mass, backdrop]}
      rain: {flags: [mass, backdrop]}
      snow flake: {like: [snow]}
      smoke: {like: [steam], flags: [mass]}
      steam: {flags: [mass]}
      fire: {like: [flame], flags: [mass]}
      flame: {}
      water: {flags: [referable, mass, backdrop]}
      ocean: {aliases: [sea], parents: [water], like: [lake], flags: [referable, backdrop]}
      lake: {parents: [water], like: [river, pond], flags: [backdrop]}
      river: {parents: [water], like: [pond], flags: [backdrop]}
      pond: {parents: [water], flags: [backdrop]}
      puddle: {like: [water]}
      waterfall: {like: [water]}
      sea foam: {like: [water, bubble], flags: [mass]}
      bubble: {}
      coral: {like: [rock], flags: [mass]}
      blood: {flags: [mass]}
      powder: {like: [snow], flags: [mass]}

      # Plants
      plant: {like: [bush, flower, tree, weed, vine, herb, leaf]}
      tree: {like: [bush, forest]}
      palm tree: {parents: [tree]}
      pine tree: {parents: [tree]}
      oak tree: {parents: [tree]}
      forest: {like: [orchard], flags: [backdrop]}
      orchard: {like: [tree], flags: [backdrop]}
      bush: {aliases: [shrub], like: [hedge, weed]}
      hedge: {like: [plant]}
      weed: {}
      vine: {}
      cactus: {plural: cacti, parents: [plant]}
      moss: {flags: [mass]}
      seaweed: {like: [plant], flags: [mass]}
      hay: {flags: [mass]}
      flower: {like: [blossom, bouquet]}
      blossom: {}
      bouquet: {flags: [referable, solitary]}
      rose: {parents: [flower]}
      daisy: {parents: [flower], like: [sunflower]}
      sunflower: {parents: [flower]}
      orchid: {parents: [flower]}
      lily: {parents: [flower]}
      hibiscus: {parents: [flower]}
      wildflower: {parents: [flower]}
      lavender: {parents: [flower], flags: [mass]}
      leaf: {aliases: [tree leaf/tree leaves], plural: leaves, flags: [part]}
      branch: {aliases: [tree branch], like: [twig, stick], flags: [part]}
      twig: {like: [stick]}
      stick: {}
      trunk: {like: [tree trunk, suitcase], flags: [part]}  # Of an elephant, a tree or a car.
      tree trunk: {like: [log, stump], flags: [part]}
      log: {like: [stump, branch]}
      stump: {}

      # Words with several meanings: never said, but they block each meaning
      homonym: {flags: [vague]}
      glass: {parents: [homonym], like: [wine glass, water glass, jar, vase, window, glasses], flags: [vague]}
      pitcher: {parents: [homonym], like: [baseball player, man, boy, vase, kettle, jar, coffee pot], flags: [vague]}
      brush: {parents: [homonym], like: [bush, weed, broom, hairbrush, toilet brush, scrub brush, paint brush], flags: [vague]}
      roll: {parents: [homonym], like: [bread, pastry, sushi], flags: [vague]}
      trunks: {parents: [homonym], like: [shorts, swimsuit, trunk, tree trunk], flags: [paired, vague]}
      crane: {parents: [homonym], like: [bird, machine], flags: [vague]}

      # Events
      event: {flags: [backdrop, vague]}
      game: {aliases: [match], parents: [event], flags: [backdrop, vague]}
      wedding: {parents: [event], flags: [backdrop, vague]}
      picnic: {parents: [event], flags: [backdrop, vague]}

relations:
  # Computed from the boxes
  left: {words: [to the left of], aliases: [left of], possessive: [to * left], opposite: right, spatial: true, superlative: leftmost, farthest: [farthest to the left, farthest left], axes: [{measure: box_x, sign: -1, margin: 0.08, extent: 0.6}]}
  right: {words: [to the right of], aliases: [right of], possessive: [to * right], opposite: left, spatial: true, superlative: rightmost, farthest: [farthest to the right, farthest right], axes: [{measure: box_x, sign: 1, margin: 0.08, extent: 0.6}]}
  higher: {words: [higher up in the image than], opposite: lower, superlative: highest, farthest: [highest in the image, nearest the top], axes: [{measure: box_y, sign: -1, margin: 0.1, extent: 0.6}]}
  lower: {words: [lower down in the image than], opposite: higher, superlative: lowest, farthest: [lowest in the image, nearest the bottom], axes: [{measure: box_y, sign: 1, margin: 0.1, extent: 0.6}]}
  larger: {words: [taking up more of the image than], opposite: smaller, axes: [{measure: area, sign: 1, margin: 1.8}]}
  smaller: {words: [taking up less of the image than], opposite: larger, axes: [{measure: area, sign: -1, margin: 1.8}]}
  largest: {superlative: most prominent, farthest: [in the foreground], axes: [{measure: area, sign: 1, margin: 2}]}

  # Wearing and handling
  wearing: {words: [wearing], aliases: [dressed in, wears], inverse_aliases: [worn on, worn around], like: [in, with, carrying], subjects: [person], objects: [clothing, accessory, helmet, backpack, ring, knee pad, elbow pad, headphones, earphones, baseball mitt, diaper, armor, trunks, heel], one_subject: true}
  holding: {words: [holding], aliases: [holding onto, grabbing, holds], like: [carrying, using, touching, with, eating, drinking, pulling, pushing, cutting, reading, playing, playing with, feeding, hugging, flying, throwing, catching, hitting, smoking], subjects: [person], one_subject: true, one_object: true}
  carrying: {words: [carrying], like: [with, pulling], subjects: [person], one_subject: true, one_object: true}
  swinging: {words: [swinging], implies: [holding], like: [using], subjects: [person], objects: [bat, racket], one_subject: true, one_object: true}
  using: {words: [using], aliases: [working on, typing on], like: [looking at, playing, touching], subjects: [person], objects: [device, utensil, tool, toothbrush, hair dryer, umbrella], one_object: true, photo: false}
  talking on: {words: [talking on], implies: [using], like: [holding], subjects: [person], objects: [phone], one_subject: true, one_object: true}
  touching: {words: [touching], like: [petting, hugging, leaning on], subjects: [person, animal], photo: false}
  pulling: {words: [pulling], aliases: [towing, dragging], inverse_aliases: [pulled by], like: [leading], subjects: [person, animal, vehicle], objects: [vehicle, cart, trailer, luggage, bag], one_object: true}
  pushing: {words: [pushing], inverse_aliases: [pushed by], subjects: [person], objects: [cart, stroller, wheelchair, vehicle, luggage], one_subject: true, one_object: true}
  flying: {words: [flying], like: [playing with, looking at], subjects: [person], objects: [kite], one_subject: true, one_object: true}
  throwing: {words: [throwing], aliases: [tossing], like: [catching, playing with], subjects: [person], objects: [frisbee, ball], one_subject: true, one_object: true, photo: false}
  catching: {words: [catching], like: [reaching for, playing with], subjects: [person, dog], objects: [frisbee, ball], one_subject: true, one_object: true, photo: false}
  hitting: {words: [hitting], like: [playing with, reaching for], subjects: [person], objects: [ball], one_subject: true, one_object: true, photo: false}
  kicking: {words: [kicking], like: [playing with], subjects: [person], objects: [ball], one_subject: true, one_object: true}
  reaching for: {words: [reaching for], aliases: [trying to catch], subjects: [person, animal], one_object: true, photo: false}
  playing: {words: [playing], subjects: [person], objects: [instrument, video game, console], one_object: true, photo: false}
  playing with: {words: [playing with], subjects: [person, animal], one_object: true, photo: false}
  reading: {words: [reading], like: [looking at], subjects: [person], objects: [book, magazine, newspaper, menu, paper], one_subject: true, one_object: true}
  cutting: {words: [cutting], aliases: [slicing], subjects: [person], objects: [food, paper], one_object: true}
  preparing: {words: [preparing], aliases: [cooking, making], like: [cutting], subjects: [person], objects: [food], one_object: true, photo: false}
  smoking: {words: [smoking], subjects: [person], objects: [cigarette, cigar], one_subject: true, one_object: true}

  # Eating
  eating: {words: [eating], aliases: [biting, chewing], like: [grazing on, eating from, licking], subjects: [person, animal], objects: [food, grass, hay, leaf, plant], one_object: true}
  eating from: {words: [eating from], like: [drinking from], subjects: [person, animal], objects: [bowl, plate, container, feeder, tray, tree, bush], one_object: true, photo: false}
  drinking: {words: [drinking], like: [drinking from], subjects: [person, animal], objects: [drink, water], one_object: true}
  drinking from: {words: [drinking from], subjects: [person, animal], objects: [bottle, cup, mug, wine glass, water glass, bowl, can, water, sink, toilet, faucet], one_object: true}
  grazing on: {words: [grazing on], like: [grazing in, standing on, standing in], subjects: [animal], objects: [grass, hay], one_object: true, photo: false}
  grazing in: {words: [grazing in], implies: [in], like: [standing in, standing on], subjects: [animal], objects: [field, grass, farm], one_object: true, photo: false}
  licking: {words: [licking], subjects: [person, animal], one_object: true, photo: false}
  sniffing: {words: [sniffing], aliases: [smelling], subjects: [person, animal], one_object: true, photo: false}

  # Dealing with others
  feeding: {words: [feeding], like: [petting], subjects: [person], objects: [animal, child], one_object: true}
  petting: {words: [petting], subjects: [person], objects: [animal], one_object: true}
  hugging: {words: [hugging], subjects: [person], one_object: true, photo: false}
  kissing: {words: [kissing], subjects: [person], one_object: true, photo: false}
  talking to: {words: [talking to], subjects: [person], objects: [person], one_object: true, photo: false}
  helping: {words: [helping], subjects: [person], objects: [person], one_object: true, photo: false}
  leading: {words: [leading], aliases: [guiding, herding], subjects: [person], objects: [animal], one_object: true, photo: false}
  following: {words: [following], aliases: [chasing], inverse_aliases: [followed by], like: [behind], subjects: [person, animal, vehicle], one_object: true, photo: false}
  looking at: {words: [looking at], aliases: [staring at, looking down at, looking toward, smiling at], like: [watching, facing], subjects: [person, animal], one_object: true, photo: false}
  watching: {words: [watching], aliases: [observing], subjects: [person, animal], one_object: true, photo: false}
  photographing: {words: [photographing], like: [looking at], subjects: [person], one_object: true, photo: false}
  facing: {words: [facing], photo: false}
  waiting for: {words: [waiting for], subjects: [person], objects: [vehicle], one_object: true, photo: false}

  # Riding and driving
  riding: {words: [riding], aliases: [riding on], like: [sitting on, standing on, on, driving, riding in, lying on], subjects: [person], objects: [horse, elephant, donkey, camel, bull, bike, motorcycle, scooter, skateboard, surfboard, snowboard], one_subject: true, one_object: true}
  riding in: {words: [riding in], implies: [in], like: [sitting in, driving, on], subjects: [person, dog], objects: [vehicle, cart, stroller], one_object: true}
  driving: {words: [driving], like: [in, on, sitting in], subjects: [person], objects: [vehicle], one_subject: true, one_object: true}
  boarding: {words: [boarding], aliases: [getting on], like: [entering], subjects: [person], objects: [bus, train, airplane, boat], one_object: true, photo: false}
  driving on: {words: [driving on], aliases: [driving down, traveling on, traveling down], implies: [on], like: [parked on], subjects: [vehicle], objects: [road, street, pavement, bridge, runway], one_object: true, photo: false}
  parked on: {words: [parked on], implies: [on], like: [parked in], subjects: [vehicle], objects: [road, street, pavement, sidewalk, grass, runway, beach, sand, dirt, gravel], one_object: true, photo: false}
  parked in: {words: [parked in], implies: [in], subjects: [vehicle], objects: [parking lot, garage, hangar, field], one_object: true, photo: false}
  parked next to: {words: [parked next to], aliases: [parked beside, parked by, parked alongside, parked along], implies: [next to], subjects: [vehicle], photo: false}

  # Resting on something
  on: {words: [on], aliases: [resting on, served on, stacked on, piled on, scattered on, sprinkled on, displayed on, balancing on, playing on, jumping on, skiing on, skiing down, skating on, floating on, growing on], inverse_aliases: [topped with], like: [in, above], objects: [furniture, bench, seat, shelf, counter, appliance, vehicle, cart, animal, plate, dish, platter, saucer, tray, pan, cutting board, napkin, placemat, tablecloth, pizza, cake, sandwich, hot dog, bread, skateboard, surfboard, snowboard, laptop, keyboard, luggage, box, book, toilet, sink, pillow, blanket, comforter, bedspread, mattress, towel, rug, carpet, mat, floor, wall, ground, grass, field, road, street, sidewalk, pavement, path, walkway, runway, train track, platform, bridge, dock, deck, beach, shore, sand, snow, dirt, hill, hillside, mountain, rock, tree, log, branch, water, building, tower, roof, pole, post, fence]}
  on top of: {words: [on top of], aliases: [atop], implies: [on], photo: false}
  sitting on: {words: [sitting on], aliases: [sitting on top of, sitting atop], implies: [on], like: [sitting in, lying on, perched on, on top of], subjects: [person, animal, stuffed animal], one_object: true}
  lying on: {words: [lying on], aliases: [lying on top of, laying on], implies: [on], like: [lying in, on top of], subjects: [person, animal], one_object: true}
  sleeping on: {words: [sleeping on], implies: [on], like: [lying on, lying in, sitting on, on top of], subjects: [person, animal], one_object: true}
  standing on: {words: [standing on], aliases: [standing on top of], implies: [on], like: [standing in, walking on, perched on, on top of], subjects: [person, animal], one_object: true}
  perched on: {words: [perched on], implies: [on], like: [on top of], subjects: [bird], one_object: true}
  walking on: {words: [walking on], aliases: [walking down, walking along, walking up, walking across], implies: [on], like: [walking in, crossing, running on], subjects: [person, animal], one_object: true, photo: false}
  running on: {words: [running on], implies: [on], like: [running in], subjects: [person, animal], one_object: true, photo: false}
  leaning on: {words: [leaning on], aliases: [leaning against, standing against], like: [next to], one_object: true, photo: false}
  crossing: {words: [crossing], like: [on], subjects: [person, animal, vehicle], objects: [street, road, intersection, crosswalk, bridge, river], one_object: true, photo: false}
  climbing: {words: [climbing], like: [on], subjects: [person, animal], one_object: true, photo: false}
  jumping over: {words: [jumping over], like: [above], subjects: [person, animal], one_object: true, photo: false}

  # Inside something
  in: {words: [in], aliases: [inside, kept in, displayed in, cooked in, stuck in, floating in, growing in, hanging in, playing in, eating in, working in, skiing in, jumping in], inverse_aliases: [contain, full of, filled with], photo: false}
  sitting in: {words: [sitting in], aliases: [sitting inside], implies: [in], subjects: [person, animal, stuffed animal], one_object: true}
  lying in: {words: [lying in], aliases: [lying inside, sleeping in, laying in], implies: [in], subjects: [person, animal], one_object: true}
  standing in: {words: [standing in], aliases: [wading in], implies: [in], like: [walking in], subjects: [person, animal], one_object: true, photo: false}
  walking in: {words: [walking in], aliases: [walking through], implies: [in], like: [running in], subjects: [person, animal], one_object: true, photo: false}
  running in: {words: [running in], aliases: [running through], implies: [in], subjects: [person, animal], one_object: true, photo: false}
  swimming in: {words: [swimming in], implies: [in], subjects: [person, animal], objects: [water, swimming pool], one_object: true, photo: false}
  flying in: {words: [flying in], aliases: [flying through], implies: [in], subjects: [aircraft, bird, kite], objects: [sky], one_object: true, photo: false}
  wrapped in: {words: [wrapped in], like: [in], one_object: true, photo: false}
  entering: {words: [entering], aliases: [going into, walking into], subjects: [person, animal, vehicle], one_object: true, photo: false}
  leaving: {words: [leaving], aliases: [exiting], subjects: [person, animal, vehicle], one_object: true, photo: false}

  # Fixed to something
  hanging on: {words: [hanging on], aliases: [hung on], implies: [on], like: [hanging from, mounted on, attached to], one_object: true, photo: false}
  hanging from: {words: [hanging from], aliases: [hang from, hanging off], like: [attached to, on], one_object: true, photo: false}
  mounted on: {words: [mounted on], aliases: [mounted to], implies: [on], like: [attached to], one_object: true, photo: false}
  attached to: {words: [attached to], aliases: [connected to, stuck on], like: [on], photo: false}
  tied to: {words: [tied to], aliases: [chained to], implies: [attached to], one_object: true, photo: false}
  plugged into: {words: [plugged into], implies: [attached to], one_object: true, photo: false}
  painted on: {words: [painted on], aliases: [drawn on], implies: [on], like: [printed on], one_object: true, photo: false}
  printed on: {words: [printed on], implies: [on], one_object: true, photo: false}
  sewn on: {words: [sewn on], implies: [on], one_object: true, photo: false}
  on the side of: {words: [on the side of], like: [on, next to], photo: false}
  on the front of: {words: [on the front of], implies: [on], photo: false}
  on the back of: {words: [on the back of], implies: [on], photo: false}
  on the bottom of: {words: [on the bottom of], like: [on, below], photo: false}
  on the edge of: {words: [on the edge of], like: [on, next to], photo: false}

  # Placement, which depends on the viewer's judgement
  near: {words: [near], aliases: [close to, standing near, sitting near, walking near, parked near, growing near, walking by, walking past, standing around], opposite: near, like: [next to, at, behind, in front of, with], photo: false}
  next to: {words: [next to, beside], aliases: [by, standing next to, standing beside, standing by, sitting next to, sitting beside, sitting by, lying next to, walking next to, growing next to, growing by, growing along], opposite: next to, implies: [near], like: [at], photo: false}
  at: {aliases: [standing at, parked at, playing at, eating at], like: [in], photo: false}
  sitting at: {words: [sitting at], aliases: [sitting around], implies: [at], subjects: [person], objects: [table, desk, counter], one_object: true}
  behind: {words: [behind], aliases: [standing behind, sitting behind, walking behind, parked behind, growing behind], opposite: in front of, photo: false}
  in front of: {words: [in front of], aliases: [standing in front of, sitting in front of, parked in front of], opposite: behind, photo: false}
  above: {words: [above], aliases: [over, hanging above, hanging over], opposite: below, photo: false}
  flying over: {words: [flying over], aliases: [flying above], implies: [above], subjects: [aircraft, bird, kite], photo: false}
  below: {words: [below, under], aliases: [beneath, underneath, standing under, sitting under], opposite: above, photo: false}
  covering: {words: [covering], aliases: [draped over], inverse_aliases: [covered by, covered in, covered with, hidden by], like: [on, on top of], photo: false}
  surrounding: {words: [surrounding], aliases: [enclosing], inverse_aliases: [surrounded by], like: [around], photo: false}
  around: {words: [around], aliases: [wrapped around, tied around], like: [on], photo: false}
  reflected in: {words: [reflected in], aliases: [reflected on, reflecting in], like: [in], photo: false}

  # Read, but too vague or clumsy to be asked
  of: {like: [on, in], photo: false}
  with: {aliases: [walking with, sitting with, posing with, mixed with, decorated with, decorated by], photo: false}
  between: {aliases: [in between], like: [near], photo: false}
  on the other side of: {like: [behind], photo: false}
  approaching: {aliases: [walking toward, walking towards, walking to, about to hit], like: [near], photo: false}
  going down: {aliases: [coming down, running across], like: [on], photo: false}
  going through: {like: [in], photo: false}
  coming from: {aliases: [coming out of, growing from, hanging out of], photo: false}
  jumping off: {aliases: [falling off], like: [on], photo: false}
  leaning over: {like: [above, leaning on], photo: false}
  looking in: {aliases: [looking into], like: [looking at], photo: false}
  looking through: {aliases: [looking out, looking over], like: [looking at], photo: false}
  seen through: {aliases: [shining through], like: [behind], photo: false}
  picking up: {like: [holding, carrying], photo: false}
  serving: {like: [holding, carrying, hitting], photo: false}
  adjusting: {aliases: [tying], like: [holding, touching, wearing], photo: false}
  cleaning: {aliases: [washing, brushing], like: [touching], photo: false}
  opening: {like: [holding, touching], photo: false}
  pouring: {like: [holding], photo: false}
  moving: {like: [pushing, pulling, carrying], photo: false}
  decorating: {like: [on, preparing], photo: false}
  pointing at: {like: [looking at], photo: false}
  blowing out: {photo: false}
  splashing: {photo: false}
  selling: {photo: false}
  buying: {photo: false}
  larger than: {aliases: [bigger than], inverse_aliases: [smaller than], photo: false}
  taller than: {inverse_aliases: [shorter than], photo: false}
  longer than: {photo: false}
  higher than: {like: [above], photo: false}
