# Translated by a language model.
format: 1
name: हिन्दी
locale: hi
espeak_voice: hi

texts:
  touch_to_start: खेलने के लिए छुओ
  invitation: तुम बनाओ, मैं बूझूँ!
  choose_game: कोई खेल चुनो
  mode_normal: तुम बनाओ
  mode_arcade: आर्केड
  mode_in_time: समय से दौड़
  mode_free: मन से बनाओ
  hint_normal: आसान से मुश्किल तक
  hint_arcade: चूकने तक खेलो
  hint_in_time: जितने बना सको
  hint_free: जो चाहो बनाओ
  mode_you_guess: तुम बूझो
  hint_you_guess: रोबोट बनाएगा
  mode_duel: साथ-साथ
  hint_duel: 2 से 4 खिलाड़ी
  more_games: और
  hint_more: और भी बहुत कुछ
  hint_scores: सबसे अच्छे खिलाड़ी
  little_ones: नन्हे-मुन्ने
  scores: स्कोर
  language: भाषा
  access: सुविधाएँ
  access_question: किससे मदद मिलेगी?
  large_text: बड़े अक्षर
  high_contrast: ज़्यादा कंट्रास्ट
  more_time: ज़्यादा समय
  home: मेन्यू
  back: वापस
  undo: पिछला हटाओ
  clear: मिटाओ
  skip: छोड़ो
  next: अगला
  done: हो गया
  play_again: फिर खेलो
  explain: कैसे बूझा?
  level: स्तर {number}
  draw: "{thing} बनाओ!"
  draw_anything: कुछ भी बनाओ!
  draw_here: यहाँ बनाओ
  ready: तैयार हो तो शुरू करो!
  see_1: शायद {thing}…
  see_2: या फिर {thing}?
  see_3: अब लगता है, {thing}…
  unsure: अच्छा, बनाते रहो!
  nudge: उँगली से बनाओ!
  won: हाँ, {thing}! शाबाश!
  finish_it: पूरा करो, और अंक पाओ
  changed: अरे, अब यह कुछ और लग रहा है।
  time_up: समय ख़त्म! यह मुश्किल था।
  skip_ends_game: इससे खेल ख़त्म हो जाएगा। पक्का?
  show_me: मुझे दिखाओ
  offer_show_me: मैं बनाकर दिखाऊँ?
  watch_me: मुझे देखो, फिर तुम बनाना!
  trace: ऊपर से बनाओ
  offer_trace: मदद के लिए रेखा चाहिए?
  follow_line: मेरी रेखा पर चलो!
  helped: हमने मिलकर कर लिया!
  finish_mine: पूरा करो
  finish_again: फिर से
  making_it: मैं {thing} बनाऊँगा!
  no_idea: अभी समझ नहीं आया। थोड़ा और बनाओ!
  what_is_it: मैं क्या बना रहा हूँ?
  picked_right: हाँ, {thing}! सही बूझा!
  picked_wrong: यह नहीं। फिर से देखो!
  results_guessed: ख़ूब बूझा!
  who_plays: कौन-कौन खेलेगा?
  more_players: एक और
  fewer_players: एक कम
  take_turns: बारी-बारी
  race: मुक़ाबला!
  waiting: तैयार
  your_turn: "{name}, तुम्हारी बारी!"
  race_ahead: "{name}, बस थोड़ा और!"
  race_first: "{name} सबसे पहले!"
  race_both: तुम दोनों ने कर दिखाया!
  duel_won: "{name} की जीत!"
  duel_tied: मुक़ाबला बराबर रहा!
  results: बहुत बढ़िया!
  results_no_wins: अच्छी कोशिश!
  how_to_colour: रंग भरने के लिए किसी आकार को छुओ!
  souvenir: यादगार
  take_photo: अपने कार्ड की फ़ोटो लो!
  scan_me: स्कैन करो और अपना चित्र घर ले जाओ
  rank_today: आज नंबर {number}
  today: आज
  all_time: अब तक
  no_scores: अभी कोई स्कोर नहीं
  still_there: क्या तुम अभी यहीं हो?
  touch_to_stay: खेलते रहो
  new_player: नया खिलाड़ी
  goodbye: खेलने के लिए धन्यवाद! अब अगले कलाकार की बारी।
  saw_tab: मैंने क्या देखा
  saw_text: मुझे बस ये खाने दिखते हैं। नीला सबसे पहले बना, नारंगी सबसे बाद में।
  steps_tab: एक-एक क़दम
  steps_text: तुम बनाते गए और मैं बार-बार बूझता गया।
  strokes_tab: ख़ास रेखाएँ
  strokes_text: मैंने हर रेखा बारी-बारी से छिपाई। मोटी रेखाएँ सबसे ज़रूरी निकलीं।
  mistaken_text: मैंने इसे {thing} समझा। मोटी रेखाओं से मुझे ऐसा लगा।
  average_tab: दूसरे खिलाड़ी
  average_text: मैंने लोगों के चित्रों से सीखा है। ये रहे उनमें से {number}, एक के ऊपर एक।
  ways_tab: और तरीक़े
  ways_text: खिलाड़ियों से सीखकर ये मैंने ख़ुद बनाए हैं।
  yours: तुम्हारा चित्र
  mode_explore: खोजो
  hint_explore: बनाकर संग्रहालय में खोजो
  explore_prompt: कुछ बनाओ, मैं उसे संग्रहालय में ढूँढूँगा!
  more_like_this: ऐसे और देखने के लिए किसी को छुओ
  in_museum: संग्रहालय में
  closed: अभी बंद है। फिर मिलेंगे!
  cleaning: सफ़ाई के लिए बंद
  fault: अरे! ज़रा रुको।
  mode_teach_me: मुझे सिखाओ
  hint_teach_me: कुछ नया दिखाओ
  teach_pick: मैं इन्हें नहीं जानता। दो या तीन चुनकर मुझे सिखाओ!
  thing_dinosaur: डायनासोर
  thing_rocket: रॉकेट
  thing_robot: रोबोट
  thing_ghost: भूत
  thing_unicorn: यूनिकॉर्न
  thing_volcano: ज्वालामुखी
  thing_creature: नया आविष्कार
  teach_show_1: मेरे लिए {thing} बनाओ, फिर सही का निशान छुओ।
  teach_show_2: वाह! फिर से {thing} बनाओ।
  teach_show_3: आख़िरी बार {thing} बनाओ!
  teach_test: अब मुझे परखो! जो सिखाया है, वह बनाओ।
  teach_guess: "{thing}, घेरे वाले चित्र जैसा! ग़लत? सही वाला प्लस छुओ।"
  teach_unsure: ऐसा तो तुमने दिखाया ही नहीं। प्लस छूकर मुझे सिखाओ!
  teach_dare: मुझे चकमा दे सकते हो? उसका मुँह दूसरी तरफ़ बनाओ!
  teach_turned: इसका मुँह उलटी तरफ़ है! मैं वही जानता हूँ जो तुमने दिखाया। इसका प्लस छुओ!
  teach_added: धन्यवाद! मैंने {thing} बनाने का एक और तरीक़ा सीख लिया।
  teach_offer: मैं बस {number} चीज़ें जानता हूँ। मुझे यह सिखाओगे?
  only_know: मैं बस {number} चीज़ें जानता हूँ। शायद यह कोई नई है!
  sure_1: समझ गया! यह है {thing}!
  sure_2: "{thing}! नहीं तो मेरा नाम टोस्टर!"
  sure_3: बीप बीप! यह तो है {thing}!
  sure_4: वाह, {thing}! इसे संग्रहालय में लगाओ!
  torn_1: शायद {thing}, पर पक्का नहीं।
  torn_2: मेरे आधे तार कहते हैं, {thing}।
  torn_3: आँखें सिकोड़कर देखूँ, तो {thing}।
  lost_1: अरे, मुझे सच में नहीं पता!
  lost_2: तुमने तो मेरे तार उलझा दिए!
  lost_3: पता नहीं। पर मुझे पसंद आया!
  joke_food: वाह, {thing}! काश मैं खा पाता।
  joke_beast: अरे, {thing}! अच्छा है कि मैं डिब्बे में हूँ।
  joke_pet: वाह, {thing}! मुझे कब से एक पालतू चाहिए था।
  joke_machine: अरे, {thing}! हम तो रिश्तेदार हैं।
  joke_wet: अरे, {thing}! सँभलकर, मैं भीग न जाऊँ।
  joke_shape: वाह, {thing}! इससे क्या बनेगा?
  about: मेरे बारे में
  hint_about: मैं कैसे काम करता हूँ?
  about_network: "मैं एक न्यूरल नेटवर्क हूँ: परतों में जुड़े ढेरों छोटे-छोटे हिसाब। तुम्हारी रेखाएँ अंदर जाती हैं और अंदाज़ा बाहर आता है।"
  about_people: मैंने असली बिल्ली कभी नहीं देखी। मैंने उन चित्रों से सीखा है जो दुनिया भर के लोगों ने क्विक ड्रॉ नाम के खेल में बनाए।
  about_fairness: जैसे चित्रों से मैंने सीखा, वैसे ही सबसे अच्छे पहचानता हूँ। तुम्हारे अलग हों, तो चूक सकता हूँ। यह मेरी कमी है, तुम्हारी नहीं!
  about_words: मैं बस {number} चीज़ें जानता हूँ। कुछ और बनाओगे, तब भी उन्हीं में से चुनूँगा। तुम मुझसे कहीं ज़्यादा जानते हो!
  about_visitors: यहाँ चित्र बनाने वाले हर किसी से भी मैं थोड़ा सीखता हूँ। कई चित्र मिलाकर कुछ संख्याएँ बना लेता हूँ, और तुम्हारा चित्र कभी नहीं रखता।
  teach_word: शब्द सिखाएँ
  word_name: नाम लिखें, जैसे “रॉकेट”
  word_known: मैं {thing} पहले से पहचानता हूँ।
  word_draw: "{thing} बनाएँ: {number} बाक़ी। कई लोगों से मैं बेहतर सीखता हूँ।"
  word_enough: आज़माने के लिए इतने काफ़ी हैं। हटाने के लिए चित्र छुएँ।
  word_odd: निशान वाले चित्र बाकी से अलग हैं। हटाने के लिए चित्र छुएँ।
  word_add: जोड़ें
  word_try: आज़माएँ
  word_keep: रखें
  word_test: "{thing} बनाएँ, और दूसरी चीज़ें भी। तारा यानी जीत।"
  word_disagree: ये चित्र आपस में नहीं मिलते। वापस जाकर बेमेल चित्र हटाएँ।
  word_resembles: ये मुझे {thing} जैसे लगते हैं। मैं दोनों में उलझ सकता हूँ।
  word_keeping: एक पल…
  word_kept: अब मैं {thing} पहचान सकता हूँ! ज़रा रीस्टार्ट होता हूँ।
  word_failed: मैं इसे रख नहीं पाया।
  learned: दर्शकों से सीखा
  learned_rounds: "इतने राउंड से सीखा: {number}"
  learned_none: कई दर्शकों के बहुत से राउंड के बाद ही सीखना शुरू होता है।
  learned_without: सीख के बिना पहचाने गए चित्र
  learned_with: सीख के साथ पहचाने गए चित्र
  learned_undo: सब भुला दें
  staff: स्टाफ़
  volume: आवाज़
  lock: सफ़ाई के लिए लॉक करें
  reset_boards: स्कोर मिटाएँ
  shut_down: बंद करें
  settings: सेटिंग
  everyday: खेल और आवाज़
  round_time: राउंड का समय
  visit_time: एक बारी की सीमा
  idle_time: ख़ाली रहने पर इंतज़ार
  brightness: चमक
  speech: बोलना
  switched_on: चालू
  switched_off: बंद
  in_seconds: "{number} सेकंड"
  in_minutes: "{number} मिनट"
  in_percent: "{number}%"
  save: सहेजें
  one_moment: एक पल…
  not_saved: इसे सहेजा नहीं जा सकता।
  set_elsewhere: यह इस बॉक्स को भेजी गई सेटिंग फ़ाइल से तय होता है।
  rotation: स्क्रीन की दिशा
  which_way_up: जो घर सीधा है, उसे छुएँ
  choose_languages: भाषाएँ चुनें। दर्शक नंबर 1 से शुरू करेंगे।
  staff_pin: स्टाफ़ पिन
  new_pin: 4 से 8 अंकों का स्टाफ़ पिन चुनें
  pin_again: एक बार फिर लिखें
  pins_differ: दोनों अलग थे। फिर से शुरू करें।
  pin_use: इस्तेमाल के लिए शुरुआती स्क्रीन का ऊपरी बायाँ कोना 4 सेकंड दबाए रखें।
  no_network: नेटवर्क नहीं है
  software: सॉफ़्टवेयर
  sound_test: आवाज़
  stick: USB ड्राइव
  stick_busy: काम जारी है। ड्राइव लगी रहने दें।
  stick_none: USB ड्राइव (FAT32 या exFAT) लगाएँ।
  stick_unset: ड्राइव के लिए इस बॉक्स का इंस्टॉलर फिर चलाएँ।
  stick_found: चुनें कि क्या इंस्टॉल करना है
  stick_empty: इस ड्राइव में इंस्टॉल करने को कुछ नहीं है।
  stick_saved: बैकअप ड्राइव में है। अब इसे निकाल सकते हैं।
  stick_waiting: तैयार। ड्राइव निकालें और आज़माने के लिए यहाँ से बाहर जाएँ।
  stick_done: यह अब बॉक्स में है।
  stick_failed: यह नहीं हो पाया।
  stick_model: मॉडल
  stick_pictures: तस्वीरें
  stick_words: शब्द
  look_again: फिर देखें
  back_up: बैकअप लें
  install: इंस्टॉल करें
  test: बॉक्स जाँचें
  test_text: हर खाना छुएँ। हर बटन दबाएँ।
  confirm: पुष्टि के लिए फिर छुएँ
  start: शुरू
  mode: मोड

# label: [the word alone, the word as an object]
words:
  aircraft carrier: [विमानवाहक पोत, विमानवाहक पोत]
  airplane: [हवाई जहाज़, हवाई जहाज़]
  alarm clock: [अलार्म घड़ी, अलार्म घड़ी]
  ambulance: [एम्बुलेंस, एम्बुलेंस]
  angel: [फ़रिश्ता, फ़रिश्ता]
  animal migration: [जानवरों का प्रवास, जानवरों का प्रवास]
  ant: [चींटी, चींटी]
  anvil: [निहाई, निहाई]
  apple: [सेब, सेब]
  arm: [बाँह, बाँह]
  asparagus: [शतावरी, शतावरी]
  axe: [कुल्हाड़ी, कुल्हाड़ी]
  backpack: [बस्ता, बस्ता]
  banana: [केला, केला]
  bandage: [पट्टी, पट्टी]
  barn: [खलिहान, खलिहान]
  baseball: [बेसबॉल, बेसबॉल]
  baseball bat: [बेसबॉल का बल्ला, बेसबॉल का बल्ला]
  basket: [टोकरी, टोकरी]
  basketball: [बास्केटबॉल, बास्केटबॉल]
  bat: [चमगादड़, चमगादड़]
  bathtub: [बाथटब, बाथटब]
  beach: [समुद्र तट, समुद्र तट]
  bear: [भालू, भालू]
  beard: [दाढ़ी, दाढ़ी]
  bed: [पलंग, पलंग]
  bee: [मधुमक्खी, मधुमक्खी]
  belt: [बेल्ट, बेल्ट]
  bench: [बेंच, बेंच]
  bicycle: [साइकिल, साइकिल]
  binoculars: [दूरबीन, दूरबीन]
  bird: [चिड़िया, चिड़िया]
  birthday cake: [जन्मदिन का केक, जन्मदिन का केक]
  blackberry: [ब्लैकबेरी, ब्लैकबेरी]
  blueberry: [ब्लूबेरी, ब्लूबेरी]
  book: [किताब, किताब]
  boomerang: [बूमरैंग, बूमरैंग]
  bottlecap: [बोतल का ढक्कन, बोतल का ढक्कन]
  bowtie: [बो टाई, बो टाई]
  bracelet: [कंगन, कंगन]
  brain: [दिमाग़, दिमाग़]
  bread: [ब्रेड, ब्रेड]
  bridge: [पुल, पुल]
  broccoli: [ब्रोकली, ब्रोकली]
  broom: [झाड़ू, झाड़ू]
  bucket: [बाल्टी, बाल्टी]
  bulldozer: [बुलडोज़र, बुलडोज़र]
  bus: [बस, बस]
  bush: [झाड़ी, झाड़ी]
  butterfly: [तितली, तितली]
  cactus: [कैक्टस, कैक्टस]
  cake: [केक, केक]
  calculator: [कैलकुलेटर, कैलकुलेटर]
  calendar: [कैलेंडर, कैलेंडर]
  camel: [ऊँट, ऊँट]
  camera: [कैमरा, कैमरा]
  camouflage: [छलावरण, छलावरण]
  campfire: [अलाव, अलाव]
  candle: [मोमबत्ती, मोमबत्ती]
  cannon: [तोप, तोप]
  canoe: [डोंगी, डोंगी]
  car: [कार, कार]
  carrot: [गाजर, गाजर]
  castle: [क़िला, क़िला]
  cat: [बिल्ली, बिल्ली]
  ceiling fan: [छत का पंखा, छत का पंखा]
  cell phone: [मोबाइल फ़ोन, मोबाइल फ़ोन]
  cello: [चेलो, चेलो]
  chair: [कुर्सी, कुर्सी]
  chandelier: [झूमर, झूमर]
  church: [गिरजाघर, गिरजाघर]
  circle: [गोला, गोला]
  clarinet: [क्लैरिनेट, क्लैरिनेट]
  clock: [घड़ी, घड़ी]
  cloud: [बादल, बादल]
  coffee cup: [कॉफ़ी का कप, कॉफ़ी का कप]
  compass: [कम्पास, कम्पास]
  computer: [कंप्यूटर, कंप्यूटर]
  cookie: [बिस्कुट, बिस्कुट]
  cooler: [आइस बॉक्स, आइस बॉक्स]
  couch: [सोफ़ा, सोफ़ा]
  cow: [गाय, गाय]
  crab: [केकड़ा, केकड़ा]
  crayon: [क्रेयॉन, क्रेयॉन]
  crocodile: [मगरमच्छ, मगरमच्छ]
  crown: [मुकुट, मुकुट]
  cruise ship: [पानी का जहाज़, पानी का जहाज़]
  cup: [कप, कप]
  diamond: [हीरा, हीरा]
  dishwasher: [डिशवॉशर, डिशवॉशर]
  diving board: [डाइविंग बोर्ड, डाइविंग बोर्ड]
  dog: [कुत्ता, कुत्ता]
  dolphin: [डॉल्फ़िन, डॉल्फ़िन]
  donut: [डोनट, डोनट]
  door: [दरवाज़ा, दरवाज़ा]
  dragon: [ड्रैगन, ड्रैगन]
  dresser: [दराज़ वाली अलमारी, दराज़ वाली अलमारी]
  drill: [ड्रिल मशीन, ड्रिल मशीन]
  drums: [ढोल, ढोल]
  duck: [बत्तख, बत्तख]
  dumbbell: [डम्बल, डम्बल]
  ear: [कान, कान]
  elbow: [कोहनी, कोहनी]
  elephant: [हाथी, हाथी]
  envelope: [लिफ़ाफ़ा, लिफ़ाफ़ा]
  eraser: [रबड़, रबड़]
  eye: [आँख, आँख]
  eyeglasses: [चश्मा, चश्मा]
  face: [चेहरा, चेहरा]
  fan: [पंखा, पंखा]
  feather: [पंख, पंख]
  fence: [बाड़, बाड़]
  finger: [उँगली, उँगली]
  fire hydrant: [फ़ायर हाइड्रेंट, फ़ायर हाइड्रेंट]
  fireplace: [अंगीठी, अंगीठी]
  firetruck: [दमकल, दमकल]
  fish: [मछली, मछली]
  flamingo: [फ़्लेमिंगो, फ़्लेमिंगो]
  flashlight: [टॉर्च, टॉर्च]
  flip flops: [चप्पल, चप्पल]
  floor lamp: [फ़्लोर लैंप, फ़्लोर लैंप]
  flower: [फूल, फूल]
  flying saucer: [उड़न तश्तरी, उड़न तश्तरी]
  foot: [पैर, पैर]
  fork: [काँटा, काँटा]
  frog: [मेंढक, मेंढक]
  frying pan: [फ़्राइंग पैन, फ़्राइंग पैन]
  garden: [बगीचा, बगीचा]
  garden hose: [पानी का पाइप, पानी का पाइप]
  giraffe: [जिराफ़, जिराफ़]
  goatee: [बकरा दाढ़ी, बकरा दाढ़ी]
  golf club: [गोल्फ़ स्टिक, गोल्फ़ स्टिक]
  grapes: [अंगूर, अंगूर]
  grass: [घास, घास]
  guitar: [गिटार, गिटार]
  hamburger: [बर्गर, बर्गर]
  hammer: [हथौड़ा, हथौड़ा]
  hand: [हाथ, हाथ]
  harp: [हार्प, हार्प]
  hat: [टोपी, टोपी]
  headphones: [हेडफ़ोन, हेडफ़ोन]
  hedgehog: [काँटाचूहा, काँटाचूहा]
  helicopter: [हेलीकॉप्टर, हेलीकॉप्टर]
  helmet: [हेलमेट, हेलमेट]
  hexagon: [षट्भुज, षट्भुज]
  hockey puck: [हॉकी पक, हॉकी पक]
  hockey stick: [हॉकी स्टिक, हॉकी स्टिक]
  horse: [घोड़ा, घोड़ा]
  hospital: [अस्पताल, अस्पताल]
  hot air balloon: [गर्म हवा का गुब्बारा, गर्म हवा का गुब्बारा]
  hot dog: [हॉट डॉग, हॉट डॉग]
  hot tub: [हॉट टब, हॉट टब]
  hourglass: [रेत घड़ी, रेत घड़ी]
  house: [घर, घर]
  house plant: [गमले का पौधा, गमले का पौधा]
  hurricane: [चक्रवात, चक्रवात]
  ice cream: [आइसक्रीम, आइसक्रीम]
  jacket: [जैकेट, जैकेट]
  jail: [जेल, जेल]
  kangaroo: [कंगारू, कंगारू]
  key: [चाबी, चाबी]
  keyboard: [कीबोर्ड, कीबोर्ड]
  knee: [घुटना, घुटना]
  knife: [चाकू, चाकू]
  ladder: [सीढ़ी, सीढ़ी]
  lantern: [लालटेन, लालटेन]
  laptop: [लैपटॉप, लैपटॉप]
  leaf: [पत्ता, पत्ता]
  leg: [टाँग, टाँग]
  light bulb: [बल्ब, बल्ब]
  lighter: [लाइटर, लाइटर]
  lighthouse: [लाइटहाउस, लाइटहाउस]
  lightning: [आसमानी बिजली, आसमानी बिजली]
  line: [रेखा, रेखा]
  lion: [शेर, शेर]
  lipstick: [लिपस्टिक, लिपस्टिक]
  lobster: [लॉब्स्टर, लॉब्स्टर]
  lollipop: [लॉलीपॉप, लॉलीपॉप]
  mailbox: [लेटर बॉक्स, लेटर बॉक्स]
  map: [नक्शा, नक्शा]
  marker: [मार्कर, मार्कर]
  matches: [माचिस, माचिस]
  megaphone: [भोंपू, भोंपू]
  mermaid: [जलपरी, जलपरी]
  microphone: [माइक, माइक]
  microwave: [माइक्रोवेव, माइक्रोवेव]
  monkey: [बंदर, बंदर]
  moon: [चाँद, चाँद]
  mosquito: [मच्छर, मच्छर]
  motorbike: [मोटरसाइकिल, मोटरसाइकिल]
  mountain: [पहाड़, पहाड़]
  mouse: [चूहा, चूहा]
  moustache: [मूँछ, मूँछ]
  mouth: [मुँह, मुँह]
  mug: [मग, मग]
  mushroom: [मशरूम, मशरूम]
  nail: [कील, कील]
  necklace: [हार, हार]
  nose: [नाक, नाक]
  ocean: [समुद्र, समुद्र]
  octagon: [अष्टभुज, अष्टभुज]
  octopus: [ऑक्टोपस, ऑक्टोपस]
  onion: [प्याज़, प्याज़]
  oven: [ओवन, ओवन]
  owl: [उल्लू, उल्लू]
  paint can: [पेंट का डिब्बा, पेंट का डिब्बा]
  paintbrush: [पेंट ब्रश, पेंट ब्रश]
  palm tree: [ताड़ का पेड़, ताड़ का पेड़]
  panda: [पांडा, पांडा]
  pants: [पैंट, पैंट]
  paper clip: [पेपर क्लिप, पेपर क्लिप]
  parachute: [पैराशूट, पैराशूट]
  parrot: [तोता, तोता]
  passport: [पासपोर्ट, पासपोर्ट]
  peanut: [मूँगफली, मूँगफली]
  pear: [नाशपाती, नाशपाती]
  peas: [मटर, मटर]
  pencil: [पेंसिल, पेंसिल]
  penguin: [पेंगुइन, पेंगुइन]
  piano: [पियानो, पियानो]
  pickup truck: [पिकअप ट्रक, पिकअप ट्रक]
  picture frame: [फ़ोटो फ़्रेम, फ़ोटो फ़्रेम]
  pig: [सूअर, सूअर]
  pillow: [तकिया, तकिया]
  pineapple: [अनानास, अनानास]
  pizza: [पिज़्ज़ा, पिज़्ज़ा]
  pliers: [प्लास, प्लास]
  police car: [पुलिस की गाड़ी, पुलिस की गाड़ी]
  pond: [तालाब, तालाब]
  pool: [स्विमिंग पूल, स्विमिंग पूल]
  popsicle: [चुस्की, चुस्की]
  postcard: [पोस्टकार्ड, पोस्टकार्ड]
  potato: [आलू, आलू]
  power outlet: [बिजली का सॉकेट, बिजली का सॉकेट]
  purse: [पर्स, पर्स]
  rabbit: [खरगोश, खरगोश]
  raccoon: [रैकून, रैकून]
  radio: [रेडियो, रेडियो]
  rain: [बारिश, बारिश]
  rainbow: [इंद्रधनुष, इंद्रधनुष]
  rake: [पाँचा, पाँचा]
  remote control: [रिमोट, रिमोट]
  rhinoceros: [गैंडा, गैंडा]
  rifle: [राइफ़ल, राइफ़ल]
  river: [नदी, नदी]
  roller coaster: [रोलर कोस्टर, रोलर कोस्टर]
  rollerskates: [रोलर स्केट्स, रोलर स्केट्स]
  sailboat: [पाल वाली नाव, पाल वाली नाव]
  sandwich: [सैंडविच, सैंडविच]
  saw: [आरी, आरी]
  saxophone: [सैक्सोफ़ोन, सैक्सोफ़ोन]
  school bus: [स्कूल बस, स्कूल बस]
  scissors: [कैंची, कैंची]
  scorpion: [बिच्छू, बिच्छू]
  screwdriver: [पेचकस, पेचकस]
  sea turtle: [कछुआ, कछुआ]
  see saw: [सी-सॉ, सी-सॉ]
  shark: [शार्क, शार्क]
  sheep: [भेड़, भेड़]
  shoe: [जूता, जूता]
  shorts: [निकर, निकर]
  shovel: [बेलचा, बेलचा]
  sink: [सिंक, सिंक]
  skateboard: [स्केटबोर्ड, स्केटबोर्ड]
  skull: [खोपड़ी, खोपड़ी]
  skyscraper: [ऊँची इमारत, ऊँची इमारत]
  sleeping bag: [स्लीपिंग बैग, स्लीपिंग बैग]
  smiley face: [मुस्कुराता चेहरा, मुस्कुराता चेहरा]
  snail: [घोंघा, घोंघा]
  snake: [साँप, साँप]
  snorkel: [स्नॉर्कल, स्नॉर्कल]
  snowflake: [हिमकण, हिमकण]
  snowman: [स्नोमैन, स्नोमैन]
  soccer ball: [फ़ुटबॉल, फ़ुटबॉल]
  sock: [मोज़ा, मोज़ा]
  speedboat: [स्पीडबोट, स्पीडबोट]
  spider: [मकड़ी, मकड़ी]
  spoon: [चम्मच, चम्मच]
  spreadsheet: [स्प्रेडशीट, स्प्रेडशीट]
  square: [चौकोर, चौकोर]
  squiggle: [टेढ़ी-मेढ़ी रेखा, टेढ़ी-मेढ़ी रेखा]
  squirrel: [गिलहरी, गिलहरी]
  stairs: [ज़ीना, ज़ीना]
  star: [तारा, तारा]
  steak: [मांस का टुकड़ा, मांस का टुकड़ा]
  stereo: [स्टीरियो, स्टीरियो]
  stethoscope: [स्टेथोस्कोप, स्टेथोस्कोप]
  stitches: [टाँके, टाँके]
  stop sign: [रुकने का निशान, रुकने का निशान]
  stove: [चूल्हा, चूल्हा]
  strawberry: [स्ट्रॉबेरी, स्ट्रॉबेरी]
  streetlight: [स्ट्रीट लाइट, स्ट्रीट लाइट]
  string bean: [हरी फली, हरी फली]
  submarine: [पनडुब्बी, पनडुब्बी]
  suitcase: [सूटकेस, सूटकेस]
  sun: [सूरज, सूरज]
  swan: [हंस, हंस]
  sweater: [स्वेटर, स्वेटर]
  swing set: [झूला, झूला]
  sword: [तलवार, तलवार]
  syringe: [सिरिंज, सिरिंज]
  t-shirt: [टी-शर्ट, टी-शर्ट]
  table: [मेज़, मेज़]
  teapot: [केतली, केतली]
  teddy-bear: [टेडी बियर, टेडी बियर]
  telephone: [टेलीफ़ोन, टेलीफ़ोन]
  television: [टीवी, टीवी]
  tennis racquet: [टेनिस रैकेट, टेनिस रैकेट]
  tent: [तंबू, तंबू]
  The Eiffel Tower: [एफ़िल टावर, एफ़िल टावर]
  The Great Wall of China: [चीन की दीवार, चीन की दीवार]
  The Mona Lisa: [मोना लिसा, मोना लिसा]
  tiger: [बाघ, बाघ]
  toaster: [टोस्टर, टोस्टर]
  toe: [पैर की उँगली, पैर की उँगली]
  toilet: [टॉयलेट, टॉयलेट]
  tooth: [दाँत, दाँत]
  toothbrush: [टूथब्रश, टूथब्रश]
  toothpaste: [टूथपेस्ट, टूथपेस्ट]
  tornado: [बवंडर, बवंडर]
  tractor: [ट्रैक्टर, ट्रैक्टर]
  traffic light: [ट्रैफ़िक लाइट, ट्रैफ़िक लाइट]
  train: [रेलगाड़ी, रेलगाड़ी]
  tree: [पेड़, पेड़]
  triangle: [त्रिभुज, त्रिभुज]
  trombone: [ट्रॉम्बोन, ट्रॉम्बोन]
  truck: [ट्रक, ट्रक]
  trumpet: [तुरही, तुरही]
  umbrella: [छाता, छाता]
  underwear: [अंडरवियर, अंडरवियर]
  van: [वैन, वैन]
  vase: [फूलदान, फूलदान]
  violin: [वायलिन, वायलिन]
  washing machine: [वॉशिंग मशीन, वॉशिंग मशीन]
  watermelon: [तरबूज़, तरबूज़]
  waterslide: [वॉटर स्लाइड, वॉटर स्लाइड]
  whale: [व्हेल, व्हेल]
  wheel: [पहिया, पहिया]
  windmill: [पवनचक्की, पवनचक्की]
  wine bottle: [वाइन की बोतल, वाइन की बोतल]
  wine glass: [वाइन का गिलास, वाइन का गिलास]
  wristwatch: [कलाई घड़ी, कलाई घड़ी]
  yoga: [योगासन, योगासन]
  zebra: [ज़ेबरा, ज़ेबरा]
  zigzag: [ज़िगज़ैग, ज़िगज़ैग]
