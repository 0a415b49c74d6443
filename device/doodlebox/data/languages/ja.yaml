# Translated by a language model.
format: 1
name: 日本語
locale: ja
espeak_voice: ja

# What is spoken is in kana, which children can read and espeak-ng can say. It misreads the
# particles は and へ, so they are avoided. A line ends at a space if it can.
texts:
  touch_to_start: タッチして あそぼう
  invitation: きみが かいて、ぼくが あてるよ！
  choose_game: ゲームを えらんでね
  mode_normal: おえかき
  mode_arcade: アーケード
  mode_in_time: タイムアタック
  mode_free: じゆうに かく
  hint_normal: だんだん むずかしく
  hint_arcade: ミスするまで つづくよ
  hint_in_time: いくつ かけるかな
  hint_free: すきな ものを かこう
  mode_you_guess: あててみて
  hint_you_guess: ロボットが かくよ
  mode_duel: みんなで
  hint_duel: 2にんから 4にん
  more_games: もっと
  hint_more: ほかの あそび
  hint_scores: じょうずな ひとたち
  little_ones: ちいさい こ
  scores: ランキング
  language: ことば
  access: みやすく
  access_question: どうすると あそびやすい？
  large_text: おおきな もじ
  high_contrast: くっきりした いろ
  more_time: じかんを ながく
  home: メニュー
  back: もどる
  undo: とりけす
  clear: ぜんぶ けす
  skip: パス
  next: つぎ
  done: おわり
  play_again: もういちど
  explain: どうして わかった？
  level: レベル {number}
  draw: "{thing}を かいてね！"
  draw_anything: なんでも かいてね！
  draw_here: ここに かいてね
  ready: いつでも どうぞ！
  see_1: "{thing}に みえるよ…"
  see_2: それとも {thing}かな？
  see_3: あ、{thing}かも…
  unsure: うーん、もっと かいて！
  nudge: ゆびで かいてね！
  won: わかった！ {thing}だね！
  finish_it: しあげると てんが ふえるよ
  changed: あれ、ちがう ものに みえてきたよ。
  time_up: じかんぎれ！ むずかしかったね。
  skip_ends_game: ゲームが おわるよ。 いいの？
  show_me: おてほん
  offer_show_me: おてほんを みせようか？
  watch_me: よく みてから、かいてみてね！
  trace: なぞる
  offer_trace: なぞる せんを だそうか？
  follow_line: せんを なぞってね！
  helped: いっしょに できたね！
  finish_mine: つづきを かいて
  finish_again: もういちど
  making_it: "{thing}を かくよ！"
  no_idea: まだ わからないよ。 もっと かいて！
  what_is_it: なにを かいているでしょう？
  picked_right: せいかい！ {thing}だよ！
  picked_wrong: ちがうよ。 よく みてね！
  results_guessed: よく わかったね！
  who_plays: だれが あそぶ？
  more_players: ふやす
  fewer_players: へらす
  take_turns: こうたい
  race: レース！
  waiting: じゅんび オーケー
  your_turn: "{name}の ばんだよ！"
  race_ahead: "{name}、もう すこし！"
  race_first: "{name}が いちばん！"
  race_both: ふたりとも できたね！
  duel_won: "{name}の かち！"
  duel_tied: ひきわけ！
  results: じょうずに かけたね！
  results_no_wins: よく がんばったね！
  how_to_colour: かたちを タッチして いろを ぬろう！
  souvenir: おみやげ
  take_photo: カードを しゃしんに とってね！
  scan_me: スキャンして えを もちかえろう
  rank_today: きょうの {number}い
  today: きょう
  all_time: これまで
  no_scores: まだ きろくが ないよ
  still_there: まだ そこに いる？
  touch_to_stay: つづける
  new_player: つぎの ひと
  goodbye: あそんでくれて ありがとう！ つぎの ひと、どうぞ。
  saw_tab: みえた もの
  saw_text: ぼくに みえるのが この マスめ。 あおが さいしょ、オレンジが さいごだよ。
  steps_tab: じゅんばん
  steps_text: きみが かいている あいだ、なんども かんがえたよ。
  strokes_tab: だいじな せん
  strokes_text: せんを ひとつずつ かくしてみたよ。 ふとい せんほど だいじなんだ。
  mistaken_text: "{thing}だと おもったよ。 ふとい せんが そう みえたんだ。"
  average_tab: みんなの え
  average_text: みんなの えで べんきょうしたよ。 {number}まい かさねると こうなるんだ。
  ways_tab: ほかの かきかた
  ways_text: みんなから おそわって、ぼくが じぶんで かいたよ。
  yours: きみの え
  mode_explore: たんけん
  hint_explore: かいて てんじを さがそう
  explore_prompt: なにか かいてね。 ミュージアムで さがして みるよ！
  more_like_this: タッチすると にた ものが でるよ
  in_museum: ここに あるよ
  closed: おやすみちゅう。 また きてね！
  cleaning: おそうじちゅう
  fault: おっと！ ちょっと まってね。
  mode_teach_me: おしえて
  hint_teach_me: あたらしい ものを みせて
  teach_pick: どれも しらないんだ。 ふたつか みっつ えらんで おしえて！
  thing_dinosaur: きょうりゅう
  thing_rocket: ロケット
  thing_robot: ロボット
  thing_ghost: おばけ
  thing_unicorn: ユニコーン
  thing_volcano: かざん
  thing_creature: きみの はつめい
  teach_show_1: "{thing}を かいて、チェックを タッチしてね。"
  teach_show_2: わあ！ もういちど {thing}を かいて。
  teach_show_3: さいごに もういちど {thing}を かいて！
  teach_test: テストしてみて！ おしえてくれた ものを かいてね。
  teach_guess: わくの えと にてる。 {thing}だね！ ちがったら ただしい プラスを タッチ。
  teach_unsure: こんなの はじめて みたよ。 プラスを タッチして おしえて！
  teach_dare: ぼくを だませるかな？ はんたいむきに かいてみて！
  teach_turned: はんたいむきだ！ みた ものしか わからないんだ。 プラスを タッチして！
  teach_added: ありがとう！ {thing}の かきかたを また ひとつ おぼえたよ。
  teach_offer: "{number}この ものしか しらないんだ。 これを おしえてくれる？"
  only_know: "{number}この ものしか しらないんだ。 あたらしい ものかも！"
  sure_1: わかった！ {thing}を かいたね！
  sure_2: "{thing}だ！ ちがったら ぼく、トースターに なるよ！"
  sure_3: ピピッ！ {thing}が みえる！
  sure_4: "{thing}だね。 ミュージアムに かざろう！"
  torn_1: "{thing}かな。 じしんが ないけど。"
  torn_2: ぼくの コードの はんぶんが {thing}だって いってる。
  torn_3: めを ほそめると {thing}に みえるよ。
  lost_1: うーん、ぜんぜん わからない！
  lost_2: コードが こんがらがっちゃった！
  lost_3: わからないけど、すてきだね！
  joke_food: "{thing}だ！ ぼくも たべられたら いいのに。"
  joke_beast: "{thing}だ！ ボックスの なかに いて よかった。"
  joke_pet: "{thing}だ！ ペットが ほしかったんだ。"
  joke_machine: "{thing}だ！ ぼくの いとこだよ。"
  joke_wet: "{thing}だ！ きをつけて、ぼく みずに よわいんだ。"
  joke_shape: "{thing}だ！ なにに なるのかな？"
  about: ぼくの こと
  hint_about: どんな しくみ？
  about_network: ぼく、ニューラル ネットワーク。 ちいさな けいさんが なんだんも つながって、 せんを いれると こたえが でるよ。
  about_people: ほんものの ネコを みたことが ないんだ。 せかいじゅうの ひとが クイックドローと いう ゲームで かいた えで べんきょうしたよ。
  about_fairness: べんきょうした えに にていると よく わかるよ。 ちがう かきかただと まちがえるかも。 きみの せいじゃなくて、ぼくの せいだよ！
  about_words: "{number}この ものしか しらないんだ。 ほかの ものを かいても、その なかから えらんじゃう。 きみの ほうが ずっと ものしりだよ！"
  about_visitors: ここで かく みんなからも すこしずつ まなぶよ。 たくさんの えを まぜて すうじに するだけで、きみの えを のこしたり しないよ。
  teach_word: 単語を教える
  word_name: 名前を入力（例：ロケット）
  word_known: "{thing}なら もう わかるよ。"
  word_draw: "{thing}を あと {number}まい かいてね。 いろんな ひとの えが あると いいな。"
  word_enough: もう ためせるよ。 えを タッチすると けせるよ。
  word_odd: しるしの えは ほかと ちがうよ。 タッチすると けせるよ。
  word_add: 追加
  word_try: 試す
  word_keep: 保存
  word_test: "{thing}や ほかの ものを かいてね。 ほしが でたら せいかいだよ。"
  word_disagree: えが ばらばらだよ。 もどって、ちがう ものを けしてね。
  word_resembles: "{thing}にも みえるよ。 まちがえるかも。"
  word_keeping: ちょっと まってね…
  word_kept: "{thing}を おぼえたよ！ ちょっと さいきどうするね。"
  word_failed: ほぞん できなかったよ。
  learned: 来場者からの 学習
  learned_rounds: 学習したラウンド：{number}
  learned_none: 何人もの来館者が多くのラウンドを遊ぶと、学習が始まります。
  learned_without: 学習なしで 認識できた絵
  learned_with: 学習ありで 認識できた絵
  learned_undo: すべて忘れる
  staff: スタッフ
  volume: 音量
  lock: 清掃用ロック
  reset_boards: 記録をリセット
  shut_down: 電源を切る
  settings: 設定
  everyday: ゲームと音
  round_time: 1回の時間
  visit_time: 1人の制限時間
  idle_time: 無操作時の 待ち時間
  brightness: 明るさ
  speech: 読み上げ
  switched_on: オン
  switched_off: オフ
  in_seconds: "{number}秒"
  in_minutes: "{number}分"
  in_percent: "{number}%"
  save: 保存
  one_moment: お待ちください…
  not_saved: 保存できません。
  set_elsewhere: この項目は、 本体に送られた 設定ファイルで 決まっています。
  rotation: 画面の向き
  which_way_up: 正しい向きの家を タッチしてください
  choose_languages: 言語を選んでください。 最初は1番の言語で 表示します。
  staff_pin: 暗証番号
  new_pin: 4～8桁の 暗証番号を 決めてください
  pin_again: もう一度 入力してください
  pins_differ: 一致しません。 やり直してください。
  pin_use: 使うときは、 スタート画面の左上を 4秒間 押し続けます。
  no_network: ネットワークなし
  software: ソフトウェア
  sound_test: 音
  stick: USBメモリ
  stick_busy: 処理中です。 USBメモリを 抜かないでください。
  stick_none: USBメモリ （FAT32かexFAT）を 挿してください。
  stick_unset: USBメモリを使うには、 インストーラーを 再実行してください。
  stick_found: インストールするものを 選んでください
  stick_empty: インストールできるものが ありません。
  stick_saved: バックアップしました。 USBメモリを 抜いてかまいません。
  stick_waiting: 準備完了です。 USBメモリを抜き、 ここを終了すると 試せます。
  stick_done: 本体に入りました。
  stick_failed: うまくいきませんでした。
  stick_model: モデル
  stick_pictures: 画像
  stick_words: 単語
  look_again: 再読み込み
  back_up: バックアップ
  install: インストール
  test: 動作テスト
  test_text: すべてのマスに触れ、 すべてのボタンを押してください。
  confirm: もう一度 タッチで決定
  start: スタート
  mode: モード

# label: [the word alone, the word as an object]
words:
  aircraft carrier: [くうぼ, くうぼ]
  airplane: [ひこうき, ひこうき]
  alarm clock: [めざましどけい, めざましどけい]
  ambulance: [きゅうきゅうしゃ, きゅうきゅうしゃ]
  angel: [てんし, てんし]
  animal migration: [どうぶつの むれ, どうぶつの むれ]
  ant: [アリ, アリ]
  anvil: [かなとこ, かなとこ]
  apple: [りんご, りんご]
  arm: [うで, うで]
  asparagus: [アスパラガス, アスパラガス]
  axe: [おの, おの]
  backpack: [リュック, リュック]
  banana: [バナナ, バナナ]
  bandage: [ばんそうこう, ばんそうこう]
  barn: [なや, なや]
  baseball: [やきゅうボール, やきゅうボール]
  baseball bat: [バット, バット]
  basket: [かご, かご]
  basketball: [バスケットボール, バスケットボール]
  bat: [コウモリ, コウモリ]
  bathtub: [おふろ, おふろ]
  beach: [すなはま, すなはま]
  bear: [クマ, クマ]
  beard: [あごひげ, あごひげ]
  bed: [ベッド, ベッド]
  bee: [ハチ, ハチ]
  belt: [ベルト, ベルト]
  bench: [ベンチ, ベンチ]
  bicycle: [じてんしゃ, じてんしゃ]
  binoculars: [そうがんきょう, そうがんきょう]
  bird: [とり, とり]
  birthday cake: [バースデーケーキ, バースデーケーキ]
  blackberry: [ブラックベリー, ブラックベリー]
  blueberry: [ブルーベリー, ブルーベリー]
  book: [ほん, ほん]
  boomerang: [ブーメラン, ブーメラン]
  bottlecap: [びんの ふた, びんの ふた]
  bowtie: [ちょうネクタイ, ちょうネクタイ]
  bracelet: [ブレスレット, ブレスレット]
  brain: [のう, のう]
  bread: [パン, パン]
  bridge: [はし, はし]
  broccoli: [ブロッコリー, ブロッコリー]
  broom: [ほうき, ほうき]
  bucket: [バケツ, バケツ]
  bulldozer: [ブルドーザー, ブルドーザー]
  bus: [バス, バス]
  bush: [しげみ, しげみ]
  butterfly: [チョウチョ, チョウチョ]
  cactus: [サボテン, サボテン]
  cake: [ケーキ, ケーキ]
  calculator: [でんたく, でんたく]
  calendar: [カレンダー, カレンダー]
  camel: [ラクダ, ラクダ]
  camera: [カメラ, カメラ]
  camouflage: [めいさい, めいさい]
  campfire: [たきび, たきび]
  candle: [ろうそく, ろうそく]
  cannon: [たいほう, たいほう]
  canoe: [カヌー, カヌー]
  car: [くるま, くるま]
  carrot: [にんじん, にんじん]
  castle: [おしろ, おしろ]
  cat: [ネコ, ネコ]
  ceiling fan: [シーリングファン, シーリングファン]
  cell phone: [けいたいでんわ, けいたいでんわ]
  cello: [チェロ, チェロ]
  chair: [いす, いす]
  chandelier: [シャンデリア, シャンデリア]
  church: [きょうかい, きょうかい]
  circle: [まる, まる]
  clarinet: [クラリネット, クラリネット]
  clock: [とけい, とけい]
  cloud: [くも, くも]
  coffee cup: [コーヒーカップ, コーヒーカップ]
  compass: [ほういじしゃく, ほういじしゃく]
  computer: [パソコン, パソコン]
  cookie: [クッキー, クッキー]
  cooler: [クーラーボックス, クーラーボックス]
  couch: [ソファ, ソファ]
  cow: [ウシ, ウシ]
  crab: [カニ, カニ]
  crayon: [クレヨン, クレヨン]
  crocodile: [ワニ, ワニ]
  crown: [おうかん, おうかん]
  cruise ship: [きゃくせん, きゃくせん]
  cup: [コップ, コップ]
  diamond: [ダイヤモンド, ダイヤモンド]
  dishwasher: [しょくせんき, しょくせんき]
  diving board: [とびこみだい, とびこみだい]
  dog: [イヌ, イヌ]
  dolphin: [イルカ, イルカ]
  donut: [ドーナツ, ドーナツ]
  door: [ドア, ドア]
  dragon: [ドラゴン, ドラゴン]
  dresser: [たんす, たんす]
  drill: [ドリル, ドリル]
  drums: [たいこ, たいこ]
  duck: [アヒル, アヒル]
  dumbbell: [ダンベル, ダンベル]
  ear: [みみ, みみ]
  elbow: [ひじ, ひじ]
  elephant: [ゾウ, ゾウ]
  envelope: [ふうとう, ふうとう]
  eraser: [けしゴム, けしゴム]
  eye: [め, め]
  eyeglasses: [めがね, めがね]
  face: [かお, かお]
  fan: [せんぷうき, せんぷうき]
  feather: [はね, はね]
  fence: [さく, さく]
  finger: [ゆび, ゆび]
  fire hydrant: [しょうかせん, しょうかせん]
  fireplace: [だんろ, だんろ]
  firetruck: [しょうぼうしゃ, しょうぼうしゃ]
  fish: [さかな, さかな]
  flamingo: [フラミンゴ, フラミンゴ]
  flashlight: [かいちゅうでんとう, かいちゅうでんとう]
  flip flops: [ビーチサンダル, ビーチサンダル]
  floor lamp: [フロアランプ, フロアランプ]
  flower: [おはな, おはな]
  flying saucer: [ユーフォー, ユーフォー]
  foot: [あし, あし]
  fork: [フォーク, フォーク]
  frog: [カエル, カエル]
  frying pan: [フライパン, フライパン]
  garden: [にわ, にわ]
  garden hose: [ホース, ホース]
  giraffe: [キリン, キリン]
  goatee: [やぎひげ, やぎひげ]
  golf club: [ゴルフクラブ, ゴルフクラブ]
  grapes: [ぶどう, ぶどう]
  grass: [くさ, くさ]
  guitar: [ギター, ギター]
  hamburger: [ハンバーガー, ハンバーガー]
  hammer: [かなづち, かなづち]
  hand: [て, て]
  harp: [ハープ, ハープ]
  hat: [ぼうし, ぼうし]
  headphones: [ヘッドホン, ヘッドホン]
  hedgehog: [ハリネズミ, ハリネズミ]
  helicopter: [ヘリコプター, ヘリコプター]
  helmet: [ヘルメット, ヘルメット]
  hexagon: [ろっかくけい, ろっかくけい]
  hockey puck: [ホッケーの パック, ホッケーの パック]
  hockey stick: [ホッケーの スティック, ホッケーの スティック]
  horse: [ウマ, ウマ]
  hospital: [びょういん, びょういん]
  hot air balloon: [ききゅう, ききゅう]
  hot dog: [ホットドッグ, ホットドッグ]
  hot tub: [ジャグジー, ジャグジー]
  hourglass: [すなどけい, すなどけい]
  house: [いえ, いえ]
  house plant: [はちうえ, はちうえ]
  hurricane: [たいふう, たいふう]
  ice cream: [アイスクリーム, アイスクリーム]
  jacket: [ジャケット, ジャケット]
  jail: [ろうや, ろうや]
  kangaroo: [カンガルー, カンガルー]
  key: [かぎ, かぎ]
  keyboard: [キーボード, キーボード]
  knee: [ひざ, ひざ]
  knife: [ナイフ, ナイフ]
  ladder: [はしご, はしご]
  lantern: [ランタン, ランタン]
  laptop: [ノートパソコン, ノートパソコン]
  leaf: [はっぱ, はっぱ]
  leg: [あし ぜんたい, あし ぜんたい]
  light bulb: [でんきゅう, でんきゅう]
  lighter: [ライター, ライター]
  lighthouse: [とうだい, とうだい]
  lightning: [かみなり, かみなり]
  line: [せん, せん]
  lion: [ライオン, ライオン]
  lipstick: [くちべに, くちべに]
  lobster: [ロブスター, ロブスター]
  lollipop: [ペロペロキャンディ, ペロペロキャンディ]
  mailbox: [ゆうびんうけ, ゆうびんうけ]
  map: [ちず, ちず]
  marker: [マーカー, マーカー]
  matches: [マッチ, マッチ]
  megaphone: [メガホン, メガホン]
  mermaid: [にんぎょ, にんぎょ]
  microphone: [マイク, マイク]
  microwave: [でんしレンジ, でんしレンジ]
  monkey: [サル, サル]
  moon: [つき, つき]
  mosquito: [カ, カ]
  motorbike: [バイク, バイク]
  mountain: [やま, やま]
  mouse: [ネズミ, ネズミ]
  moustache: [くちひげ, くちひげ]
  mouth: [くち, くち]
  mug: [マグカップ, マグカップ]
  mushroom: [きのこ, きのこ]
  nail: [くぎ, くぎ]
  necklace: [ネックレス, ネックレス]
  nose: [かおの はな, かおの はな]
  ocean: [うみ, うみ]
  octagon: [はっかくけい, はっかくけい]
  octopus: [タコ, タコ]
  onion: [たまねぎ, たまねぎ]
  oven: [オーブン, オーブン]
  owl: [フクロウ, フクロウ]
  paint can: [ペンキの かん, ペンキの かん]
  paintbrush: [ふで, ふで]
  palm tree: [ヤシの き, ヤシの き]
  panda: [パンダ, パンダ]
  pants: [ズボン, ズボン]
  paper clip: [クリップ, クリップ]
  parachute: [パラシュート, パラシュート]
  parrot: [オウム, オウム]
  passport: [パスポート, パスポート]
  peanut: [ピーナッツ, ピーナッツ]
  pear: [ようなし, ようなし]
  peas: [えんどうまめ, えんどうまめ]
  pencil: [えんぴつ, えんぴつ]
  penguin: [ペンギン, ペンギン]
  piano: [ピアノ, ピアノ]
  pickup truck: [けいトラック, けいトラック]
  picture frame: [がくぶち, がくぶち]
  pig: [ブタ, ブタ]
  pillow: [まくら, まくら]
  pineapple: [パイナップル, パイナップル]
  pizza: [ピザ, ピザ]
  pliers: [ペンチ, ペンチ]
  police car: [パトカー, パトカー]
  pond: [いけ, いけ]
  pool: [プール, プール]
  popsicle: [アイスキャンディー, アイスキャンディー]
  postcard: [はがき, はがき]
  potato: [じゃがいも, じゃがいも]
  power outlet: [コンセント, コンセント]
  purse: [ハンドバッグ, ハンドバッグ]
  rabbit: [ウサギ, ウサギ]
  raccoon: [アライグマ, アライグマ]
  radio: [ラジオ, ラジオ]
  rain: [あめ, あめ]
  rainbow: [にじ, にじ]
  rake: [くまで, くまで]
  remote control: [リモコン, リモコン]
  rhinoceros: [サイ, サイ]
  rifle: [ライフル, ライフル]
  river: [かわ, かわ]
  roller coaster: [ジェットコースター, ジェットコースター]
  rollerskates: [ローラースケート, ローラースケート]
  sailboat: [ヨット, ヨット]
  sandwich: [サンドイッチ, サンドイッチ]
  saw: [のこぎり, のこぎり]
  saxophone: [サックス, サックス]
  school bus: [スクールバス, スクールバス]
  scissors: [はさみ, はさみ]
  scorpion: [サソリ, サソリ]
  screwdriver: [ドライバー, ドライバー]
  sea turtle: [カメ, カメ]
  see saw: [シーソー, シーソー]
  shark: [サメ, サメ]
  sheep: [ヒツジ, ヒツジ]
  shoe: [くつ, くつ]
  shorts: [はんズボン, はんズボン]
  shovel: [シャベル, シャベル]
  sink: [ながしだい, ながしだい]
  skateboard: [スケートボード, スケートボード]
  skull: [ドクロ, ドクロ]
  skyscraper: [こうそうビル, こうそうビル]
  sleeping bag: [ねぶくろ, ねぶくろ]
  smiley face: [えがお, えがお]
  snail: [カタツムリ, カタツムリ]
  snake: [ヘビ, ヘビ]
  snorkel: [シュノーケル, シュノーケル]
  snowflake: [ゆきの けっしょう, ゆきの けっしょう]
  snowman: [ゆきだるま, ゆきだるま]
  soccer ball: [サッカーボール, サッカーボール]
  sock: [くつした, くつした]
  speedboat: [モーターボート, モーターボート]
  spider: [クモ, クモ]
  spoon: [スプーン, スプーン]
  spreadsheet: [ひょう, ひょう]
  square: [しかく, しかく]
  squiggle: [くねくねせん, くねくねせん]
  squirrel: [リス, リス]
  stairs: [かいだん, かいだん]
  star: [ほし, ほし]
  steak: [ステーキ, ステーキ]
  stereo: [ステレオ, ステレオ]
  stethoscope: [ちょうしんき, ちょうしんき]
  stitches: [ぬいめ, ぬいめ]
  stop sign: [とまれの ひょうしき, とまれの ひょうしき]
  stove: [コンロ, コンロ]
  strawberry: [いちご, いちご]
  streetlight: [がいとう, がいとう]
  string bean: [さやいんげん, さやいんげん]
  submarine: [せんすいかん, せんすいかん]
  suitcase: [スーツケース, スーツケース]
  sun: [たいよう, たいよう]
  swan: [ハクチョウ, ハクチョウ]
  sweater: [セーター, セーター]
  swing set: [ブランコ, ブランコ]
  sword: [つるぎ, つるぎ]
  syringe: [ちゅうしゃき, ちゅうしゃき]
  t-shirt: [ティーシャツ, ティーシャツ]
  table: [テーブル, テーブル]
  teapot: [ティーポット, ティーポット]
  teddy-bear: [テディベア, テディベア]
  telephone: [でんわ, でんわ]
  television: [テレビ, テレビ]
  tennis racquet: [テニスラケット, テニスラケット]
  tent: [テント, テント]
  The Eiffel Tower: [エッフェルとう, エッフェルとう]
  The Great Wall of China: [ばんりの ちょうじょう, ばんりの ちょうじょう]
  The Mona Lisa: [モナリザ, モナリザ]
  tiger: [トラ, トラ]
  toaster: [トースター, トースター]
  toe: [あしの ゆび, あしの ゆび]
  toilet: [トイレ, トイレ]
  tooth: [ハ, ハ]
  toothbrush: [ハブラシ, ハブラシ]
  toothpaste: [はみがきこ, はみがきこ]
  tornado: [たつまき, たつまき]
  tractor: [トラクター, トラクター]
  traffic light: [しんごう, しんごう]
  train: [でんしゃ, でんしゃ]
  tree: [き, き]
  triangle: [さんかく, さんかく]
  trombone: [トロンボーン, トロンボーン]
  truck: [トラック, トラック]
  trumpet: [トランペット, トランペット]
  umbrella: [かさ, かさ]
  underwear: [パンツ, パンツ]
  van: [ワゴンしゃ, ワゴンしゃ]
  vase: [かびん, かびん]
  violin: [バイオリン, バイオリン]
  washing machine: [せんたくき, せんたくき]
  watermelon: [すいか, すいか]
  waterslide: [ウォータースライダー, ウォータースライダー]
  whale: [クジラ, クジラ]
  wheel: [しゃりん, しゃりん]
  windmill: [ふうしゃ, ふうしゃ]
  wine bottle: [ワインボトル, ワインボトル]
  wine glass: [ワイングラス, ワイングラス]
  wristwatch: [うでどけい, うでどけい]
  yoga: [ヨガの ポーズ, ヨガの ポーズ]
  zebra: [シマウマ, シマウマ]
  zigzag: [ジグザグ, ジグザグ]
