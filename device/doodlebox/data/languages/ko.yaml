# Translated by a language model.
format: 1
name: 한국어
locale: ko
espeak_voice: ko

texts:
  touch_to_start: 눌러서 시작해요
  invitation: 그려 보세요, 제가 맞힐게요!
  choose_game: 게임을 골라요
  mode_normal: 내가 그리기
  mode_arcade: 아케이드
  mode_in_time: 시간 도전
  mode_free: 자유 그리기
  hint_normal: 쉬운 것부터 차근차근
  hint_arcade: 틀릴 때까지 계속
  hint_in_time: 최대한 많이 그려요
  hint_free: 마음대로 그려요
  mode_you_guess: 내가 맞히기
  hint_you_guess: 로봇이 그려요
  mode_duel: 함께 하기
  hint_duel: 2명에서 4명
  more_games: 더 보기
  hint_more: 다른 놀이도 있어요
  hint_scores: 최고의 선수들
  little_ones: 꼬마 친구
  scores: 점수
  language: 언어
  access: 편의 기능
  access_question: 어떻게 도와줄까요?
  large_text: 큰 글씨
  high_contrast: 고대비
  more_time: 시간 더 주기
  home: 메뉴
  back: 뒤로
  undo: 되돌리기
  clear: 지우기
  skip: 건너뛰기
  next: 다음
  done: 끝
  play_again: 다시 하기
  explain: 어떻게 맞혔지?
  level: 레벨 {number}
  draw: "{thing} 그려 보세요!"
  draw_anything: 무엇이든 그려 보세요!
  draw_here: 여기에 그려요
  ready: 준비되면 시작해요!
  see_1: "{thing} 그린 것 같아요…"
  see_2: 아니면 {thing} 그렸나요?
  see_3: 이제 {thing} 닮았어요…
  unsure: 음, 계속 그려 보세요!
  nudge: 손가락으로 그려요!
  won: 맞아요! {thing} 그렸네요!
  finish_it: 완성하면 점수가 올라요
  changed: 음, 이제 다른 것처럼 보여요.
  time_up: 시간 끝! 조금 어려웠죠.
  skip_ends_game: 그러면 게임이 끝나요. 괜찮나요?
  show_me: 보여 줘
  offer_show_me: 어떻게 그리는지 보여 줄까요?
  watch_me: 잘 보고 따라 해 보세요!
  trace: 따라 그리기
  offer_trace: 따라 그릴 선을 줄까요?
  follow_line: 제 선을 따라 그려요!
  helped: 우리가 함께 해냈어요!
  finish_mine: 마저 그려 줘
  finish_again: 다시 해 봐
  making_it: 제가 {thing} 그릴게요!
  no_idea: 아직 모르겠어요. 더 그려 주세요!
  what_is_it: 제가 무엇을 그리고 있을까요?
  picked_right: 맞아요! {thing} 그렸어요!
  picked_wrong: 그건 아니에요. 다시 보세요!
  results_guessed: 잘 맞혔어요!
  who_plays: 누가 할까요?
  more_players: 한 명 더
  fewer_players: 한 명 빼기
  take_turns: 번갈아 하기
  race: 대결!
  waiting: 준비 완료
  your_turn: "{name}, 차례예요!"
  race_ahead: "{name}, 거의 다 왔어요!"
  race_first: "{name}, 먼저 해냈어요!"
  race_both: 둘 다 해냈어요!
  duel_won: "{name} 승리!"
  duel_tied: 비겼어요!
  results: 잘 그렸어요!
  results_no_wins: 좋은 도전이었어요!
  how_to_colour: 모양을 눌러서 색칠해요!
  souvenir: 기념 카드
  take_photo: 카드를 사진으로 찍어요!
  scan_me: 스캔해서 그림을 가져가요
  rank_today: 오늘 {number}위
  today: 오늘
  all_time: 전체
  no_scores: 아직 점수가 없어요
  still_there: 아직 거기 있나요?
  touch_to_stay: 계속하기
  new_player: 새로 시작
  goodbye: 함께해 줘서 고마워요! 다음 화가님, 오세요.
  saw_tab: 내가 본 것
  saw_text: 저는 이 네모 칸들만 봐요. 파란색이 처음, 주황색이 마지막에 그린 거예요.
  steps_tab: 차근차근
  steps_text: 그리는 동안 계속 맞혀 봤어요.
  strokes_tab: 중요한 선
  strokes_text: 선을 하나씩 가려 봤어요. 굵은 선일수록 중요해요.
  mistaken_text: "{thing} 그린 줄 알았어요. 굵은 선 때문이에요."
  average_tab: 다른 친구들
  average_text: 저는 사람들의 그림으로 배웠어요. 그중 {number}장을 겹친 모습이에요.
  ways_tab: 다른 방법
  ways_text: 사람들에게 배운 대로 제가 직접 그렸어요.
  yours: 내 그림
  mode_explore: 탐험
  hint_explore: 그려서 전시품 찾기
  explore_prompt: 무언가 그리면 박물관에서 찾아볼게요!
  more_like_this: 누르면 비슷한 것이 더 나와요
  in_museum: 박물관에 있어요
  closed: 지금은 쉬는 시간이에요. 또 만나요!
  cleaning: 청소 중이에요
  fault: 앗! 잠깐만 기다려 주세요.
  mode_teach_me: 가르쳐 줘
  hint_teach_me: 새로운 것을 보여 줘요
  teach_pick: 이것들은 몰라요. 두세 개 골라서 가르쳐 주세요!
  thing_dinosaur: 공룡
  thing_rocket: 로켓
  thing_robot: 로봇
  thing_ghost: 유령
  thing_unicorn: 유니콘
  thing_volcano: 화산
  thing_creature: 나만의 발명품
  teach_show_1: "{thing} 그린 다음 체크 표시를 눌러요."
  teach_show_2: 우와! {thing} 한 번 더 그려 주세요.
  teach_show_3: 마지막으로 {thing} 그려 주세요!
  teach_test: 이제 시험해 봐요! 가르쳐 준 것을 그려 보세요.
  teach_guess: 테두리 속 그림처럼 {thing} 같아요! 틀렸으면 맞는 더하기를 눌러요.
  teach_unsure: 이런 건 처음 봐요. 더하기를 눌러 가르쳐 주세요!
  teach_dare: 저를 속일 수 있나요? 반대쪽을 보게 그려 보세요!
  teach_turned: 반대쪽을 보네요! 저는 보여 준 것만 알아요. 더하기를 눌러요!
  teach_added: 고마워요! {thing} 그리는 법을 하나 더 배웠어요.
  teach_offer: 저는 {number}가지만 알아요. 이것도 가르쳐 줄래요?
  only_know: 저는 {number}가지만 알아요. 이건 새로운 건가 봐요!
  sure_1: 알겠어요! {thing} 그렸네요!
  sure_2: "{thing} 그린 게 아니면 저는 토스터예요!"
  sure_3: 삐빅! {thing} 찾았어요!
  sure_4: "{thing} 그렸네요. 박물관에 걸어야겠어요!"
  torn_1: "{thing} 그린 것 같은데, 잘 모르겠어요."
  torn_2: 제 전선의 절반은 {thing} 그렸다고 하네요.
  torn_3: 눈을 가늘게 뜨면 {thing} 닮았어요.
  lost_1: 음, 정말 모르겠어요!
  lost_2: 제 전선이 다 꼬였어요!
  lost_3: 모르겠어요. 그래도 마음에 들어요!
  joke_food: "{thing} 그렸네요! 저도 먹을 수 있으면 좋겠어요."
  joke_beast: "{thing} 그렸네요! 상자 안에 있어서 다행이에요."
  joke_pet: "{thing} 그렸네요! 늘 키워 보고 싶었어요."
  joke_machine: "{thing} 그렸네요! 우리는 사촌이에요."
  joke_wet: "{thing} 그렸네요! 조심해요, 저는 방수가 안 돼요."
  joke_shape: "{thing} 그렸네요! 무엇이 될까요?"
  about: 내 소개
  hint_about: 어떻게 작동할까요?
  about_network: 저는 신경망이에요. 작은 계산들이 층층이 이어져 있어요. 선이 들어가면 답이 나와요.
  about_people: 저는 진짜 고양이를 본 적이 없어요. 전 세계 사람들이 퀵 드로우라는 게임에서 그린 그림으로 배웠어요.
  about_fairness: 저는 배운 그림과 비슷한 것을 잘 맞혀요. 다르게 그리면 못 맞힐 수도 있어요. 그건 여러분이 아니라 제 탓이에요!
  about_words: 저는 {number}가지만 알아요. 다른 것을 그려도 그중에서 골라요. 여러분이 저보다 훨씬 많이 알아요!
  about_visitors: 여기서 그리는 모두에게서도 조금씩 배워요. 많은 그림을 섞어 숫자 몇 개로 만들 뿐, 그림은 보관하지 않아요.
  teach_word: 단어 가르치기
  word_name: "이름을 입력하세요. 예: “로켓”"
  word_known: 이미 {thing} 알아볼 수 있어요.
  word_draw: "{thing} 그려 주세요. {number}장 남았어요. 여러 사람이 그리면 더 잘 배워요."
  word_enough: 이제 시험해 볼 수 있어요. 그림을 누르면 지워져요.
  word_odd: 표시된 그림은 나머지와 달라요. 누르면 지워져요.
  word_add: 추가
  word_try: 시험하기
  word_keep: 저장
  word_test: "{thing} 그려 보고, 다른 것도 그려 보세요. 별이 뜨면 성공이에요."
  word_disagree: 그림들이 서로 달라요. 돌아가서 튀는 것을 지워 주세요.
  word_resembles: 이 그림들은 {thing} 닮았어요. 헷갈릴 수 있어요.
  word_keeping: 잠시만요…
  word_kept: 이제 {thing} 알아볼 수 있어요! 잠깐 다시 시작할게요.
  word_failed: 저장하지 못했어요.
  learned: 방문객에게 배운 것
  learned_rounds: "학습한 라운드: {number}"
  learned_none: 여러 관람객이 많은 라운드를 한 뒤에야 학습해요.
  learned_without: 학습 없이 알아본 그림
  learned_with: 학습으로 알아본 그림
  learned_undo: 모두 잊기
  staff: 직원
  volume: 음량
  lock: 청소용 잠금
  reset_boards: 점수 초기화
  shut_down: 전원 끄기
  settings: 설정
  everyday: 게임과 소리
  round_time: 라운드 시간
  visit_time: 이용 시간 제한
  idle_time: 미사용 시 대기
  brightness: 밝기
  speech: 음성
  switched_on: 켜짐
  switched_off: 꺼짐
  in_seconds: "{number}초"
  in_minutes: "{number}분"
  in_percent: "{number}%"
  save: 저장
  one_moment: 잠시만요…
  not_saved: 저장할 수 없습니다.
  set_elsewhere: 이 기기로 전송된 설정 파일이 정하는 항목입니다.
  rotation: 화면 방향
  which_way_up: 똑바로 선 집을 누르세요
  choose_languages: 언어를 고르세요. 방문객은 1번 언어로 시작합니다.
  staff_pin: 직원 PIN
  new_pin: 4~8자리 직원 PIN을 정하세요
  pin_again: 한 번 더 입력하세요
  pins_differ: 서로 다릅니다. 다시 시작하세요.
  pin_use: 사용하려면 시작 화면의 왼쪽 위 모서리를 4초 동안 누르세요.
  no_network: 네트워크 없음
  software: 소프트웨어
  sound_test: 소리
  stick: USB 메모리
  stick_busy: 작업 중입니다. USB 메모리를 빼지 마세요.
  stick_none: USB 메모리(FAT32 또는 exFAT)를 꽂으세요.
  stick_unset: USB 메모리를 쓰려면 이 기기의 설치 프로그램을 다시 실행하세요.
  stick_found: 설치할 항목을 고르세요
  stick_empty: 이 USB 메모리에는 설치할 것이 없습니다.
  stick_saved: 백업을 저장했습니다. USB 메모리를 빼도 됩니다.
  stick_waiting: 준비됐습니다. USB 메모리를 빼고 여기서 나가면 적용해 봅니다.
  stick_done: 기기에 설치되었습니다.
  stick_failed: 실패했습니다.
  stick_model: 모델
  stick_pictures: 사진
  stick_words: 단어
  look_again: 다시 찾기
  back_up: 백업
  install: 설치
  test: 기기 점검
  test_text: 모든 칸을 만지고 모든 버튼을 누르세요.
  confirm: 한 번 더 눌러 확인
  start: 시작
  mode: 모드

# label: [the word alone, the word with its object particle]
words:
  aircraft carrier: [항공모함, 항공모함을]
  airplane: [비행기, 비행기를]
  alarm clock: [자명종, 자명종을]
  ambulance: [구급차, 구급차를]
  angel: [천사, 천사를]
  animal migration: [동물의 이동, 동물의 이동을]
  ant: [개미, 개미를]
  anvil: [모루, 모루를]
  apple: [사과, 사과를]
  arm: [팔, 팔을]
  asparagus: [아스파라거스, 아스파라거스를]
  axe: [도끼, 도끼를]
  backpack: [배낭, 배낭을]
  banana: [바나나, 바나나를]
  bandage: [반창고, 반창고를]
  barn: [헛간, 헛간을]
  baseball: [야구공, 야구공을]
  baseball bat: [야구 방망이, 야구 방망이를]
  basket: [바구니, 바구니를]
  basketball: [농구공, 농구공을]
  bat: [박쥐, 박쥐를]
  bathtub: [욕조, 욕조를]
  beach: [해변, 해변을]
  bear: [곰, 곰을]
  beard: [턱수염, 턱수염을]
  bed: [침대, 침대를]
  bee: [꿀벌, 꿀벌을]
  belt: [허리띠, 허리띠를]
  bench: [벤치, 벤치를]
  bicycle: [자전거, 자전거를]
  binoculars: [쌍안경, 쌍안경을]
  bird: [새, 새를]
  birthday cake: [생일 케이크, 생일 케이크를]
  blackberry: [블랙베리, 블랙베리를]
  blueberry: [블루베리, 블루베리를]
  book: [책, 책을]
  boomerang: [부메랑, 부메랑을]
  bottlecap: [병뚜껑, 병뚜껑을]
  bowtie: [나비넥타이, 나비넥타이를]
  bracelet: [팔찌, 팔찌를]
  brain: [뇌, 뇌를]
  bread: [빵, 빵을]
  bridge: [강 위의 다리, 강 위의 다리를]
  broccoli: [브로콜리, 브로콜리를]
  broom: [빗자루, 빗자루를]
  bucket: [양동이, 양동이를]
  bulldozer: [불도저, 불도저를]
  bus: [버스, 버스를]
  bush: [덤불, 덤불을]
  butterfly: [나비, 나비를]
  cactus: [선인장, 선인장을]
  cake: [케이크, 케이크를]
  calculator: [계산기, 계산기를]
  calendar: [달력, 달력을]
  camel: [낙타, 낙타를]
  camera: [카메라, 카메라를]
  camouflage: [위장 무늬, 위장 무늬를]
  campfire: [모닥불, 모닥불을]
  candle: [양초, 양초를]
  cannon: [대포, 대포를]
  canoe: [카누, 카누를]
  car: [자동차, 자동차를]
  carrot: [당근, 당근을]
  castle: [성, 성을]
  cat: [고양이, 고양이를]
  ceiling fan: [천장 선풍기, 천장 선풍기를]
  cell phone: [휴대폰, 휴대폰을]
  cello: [첼로, 첼로를]
  chair: [의자, 의자를]
  chandelier: [샹들리에, 샹들리에를]
  church: [교회, 교회를]
  circle: [동그라미, 동그라미를]
  clarinet: [클라리넷, 클라리넷을]
  clock: [시계, 시계를]
  cloud: [구름, 구름을]
  coffee cup: [커피잔, 커피잔을]
  compass: [나침반, 나침반을]
  computer: [컴퓨터, 컴퓨터를]
  cookie: [쿠키, 쿠키를]
  cooler: [아이스박스, 아이스박스를]
  couch: [소파, 소파를]
  cow: [소, 소를]
  crab: [게, 게를]
  crayon: [크레용, 크레용을]
  crocodile: [악어, 악어를]
  crown: [왕관, 왕관을]
  cruise ship: [유람선, 유람선을]
  cup: [컵, 컵을]
  diamond: [다이아몬드, 다이아몬드를]
  dishwasher: [식기세척기, 식기세척기를]
  diving board: [다이빙대, 다이빙대를]
  dog: [강아지, 강아지를]
  dolphin: [돌고래, 돌고래를]
  donut: [도넛, 도넛을]
  door: [문, 문을]
  dragon: [용, 용을]
  dresser: [서랍장, 서랍장을]
  drill: [드릴, 드릴을]
  drums: [북, 북을]
  duck: [오리, 오리를]
  dumbbell: [아령, 아령을]
  ear: [귀, 귀를]
  elbow: [팔꿈치, 팔꿈치를]
  elephant: [코끼리, 코끼리를]
  envelope: [편지 봉투, 편지 봉투를]
  eraser: [지우개, 지우개를]
  eye: [눈, 눈을]
  eyeglasses: [안경, 안경을]
  face: [얼굴, 얼굴을]
  fan: [선풍기, 선풍기를]
  feather: [깃털, 깃털을]
  fence: [울타리, 울타리를]
  finger: [손가락, 손가락을]
  fire hydrant: [소화전, 소화전을]
  fireplace: [벽난로, 벽난로를]
  firetruck: [소방차, 소방차를]
  fish: [물고기, 물고기를]
  flamingo: [홍학, 홍학을]
  flashlight: [손전등, 손전등을]
  flip flops: [슬리퍼, 슬리퍼를]
  floor lamp: [스탠드, 스탠드를]
  flower: [꽃, 꽃을]
  flying saucer: [비행접시, 비행접시를]
  foot: [발, 발을]
  fork: [포크, 포크를]
  frog: [개구리, 개구리를]
  frying pan: [프라이팬, 프라이팬을]
  garden: [정원, 정원을]
  garden hose: [호스, 호스를]
  giraffe: [기린, 기린을]
  goatee: [염소수염, 염소수염을]
  golf club: [골프채, 골프채를]
  grapes: [포도, 포도를]
  grass: [풀, 풀을]
  guitar: [기타, 기타를]
  hamburger: [햄버거, 햄버거를]
  hammer: [망치, 망치를]
  hand: [손, 손을]
  harp: [하프, 하프를]
  hat: [모자, 모자를]
  headphones: [헤드폰, 헤드폰을]
  hedgehog: [고슴도치, 고슴도치를]
  helicopter: [헬리콥터, 헬리콥터를]
  helmet: [헬멧, 헬멧을]
  hexagon: [육각형, 육각형을]
  hockey puck: [하키 퍽, 하키 퍽을]
  hockey stick: [하키 스틱, 하키 스틱을]
  horse: [말, 말을]
  hospital: [병원, 병원을]
  hot air balloon: [열기구, 열기구를]
  hot dog: [핫도그, 핫도그를]
  hot tub: [온수 욕조, 온수 욕조를]
  hourglass: [모래시계, 모래시계를]
  house: [집, 집을]
  house plant: [화분, 화분을]
  hurricane: [태풍, 태풍을]
  ice cream: [아이스크림, 아이스크림을]
  jacket: [재킷, 재킷을]
  jail: [감옥, 감옥을]
  kangaroo: [캥거루, 캥거루를]
  key: [열쇠, 열쇠를]
  keyboard: [키보드, 키보드를]
  knee: [무릎, 무릎을]
  knife: [칼, 칼을]
  ladder: [사다리, 사다리를]
  lantern: [등불, 등불을]
  laptop: [노트북, 노트북을]
  leaf: [나뭇잎, 나뭇잎을]
  leg: [다리, 다리를]
  light bulb: [전구, 전구를]
  lighter: [라이터, 라이터를]
  lighthouse: [등대, 등대를]
  lightning: [번개, 번개를]
  line: [선, 선을]
  lion: [사자, 사자를]
  lipstick: [립스틱, 립스틱을]
  lobster: [바닷가재, 바닷가재를]
  lollipop: [막대 사탕, 막대 사탕을]
  mailbox: [우편함, 우편함을]
  map: [지도, 지도를]
  marker: [마커펜, 마커펜을]
  matches: [성냥, 성냥을]
  megaphone: [확성기, 확성기를]
  mermaid: [인어, 인어를]
  microphone: [마이크, 마이크를]
  microwave: [전자레인지, 전자레인지를]
  monkey: [원숭이, 원숭이를]
  moon: [달, 달을]
  mosquito: [모기, 모기를]
  motorbike: [오토바이, 오토바이를]
  mountain: [산, 산을]
  mouse: [생쥐, 생쥐를]
  moustache: [콧수염, 콧수염을]
  mouth: [입, 입을]
  mug: [머그잔, 머그잔을]
  mushroom: [버섯, 버섯을]
  nail: [못, 못을]
  necklace: [목걸이, 목걸이를]
  nose: [코, 코를]
  ocean: [바다, 바다를]
  octagon: [팔각형, 팔각형을]
  octopus: [문어, 문어를]
  onion: [양파, 양파를]
  oven: [오븐, 오븐을]
  owl: [부엉이, 부엉이를]
  paint can: [페인트 통, 페인트 통을]
  paintbrush: [붓, 붓을]
  palm tree: [야자나무, 야자나무를]
  panda: [판다, 판다를]
  pants: [바지, 바지를]
  paper clip: [클립, 클립을]
  parachute: [낙하산, 낙하산을]
  parrot: [앵무새, 앵무새를]
  passport: [여권, 여권을]
  peanut: [땅콩, 땅콩을]
  pear: [서양배, 서양배를]
  peas: [완두콩, 완두콩을]
  pencil: [연필, 연필을]
  penguin: [펭귄, 펭귄을]
  piano: [피아노, 피아노를]
  pickup truck: [픽업트럭, 픽업트럭을]
  picture frame: [액자, 액자를]
  pig: [돼지, 돼지를]
  pillow: [베개, 베개를]
  pineapple: [파인애플, 파인애플을]
  pizza: [피자, 피자를]
  pliers: [펜치, 펜치를]
  police car: [경찰차, 경찰차를]
  pond: [연못, 연못을]
  pool: [수영장, 수영장을]
  popsicle: [막대 아이스크림, 막대 아이스크림을]
  postcard: [엽서, 엽서를]
  potato: [감자, 감자를]
  power outlet: [콘센트, 콘센트를]
  purse: [핸드백, 핸드백을]
  rabbit: [토끼, 토끼를]
  raccoon: [라쿤, 라쿤을]
  radio: [라디오, 라디오를]
  rain: [비, 비를]
  rainbow: [무지개, 무지개를]
  rake: [갈퀴, 갈퀴를]
  remote control: [리모컨, 리모컨을]
  rhinoceros: [코뿔소, 코뿔소를]
  rifle: [소총, 소총을]
  river: [강, 강을]
  roller coaster: [롤러코스터, 롤러코스터를]
  rollerskates: [롤러스케이트, 롤러스케이트를]
  sailboat: [돛단배, 돛단배를]
  sandwich: [샌드위치, 샌드위치를]
  saw: [톱, 톱을]
  saxophone: [색소폰, 색소폰을]
  school bus: [스쿨버스, 스쿨버스를]
  scissors: [가위, 가위를]
  scorpion: [전갈, 전갈을]
  screwdriver: [드라이버, 드라이버를]
  sea turtle: [거북, 거북을]
  see saw: [시소, 시소를]
  shark: [상어, 상어를]
  sheep: [양, 양을]
  shoe: [신발, 신발을]
  shorts: [반바지, 반바지를]
  shovel: [삽, 삽을]
  sink: [싱크대, 싱크대를]
  skateboard: [스케이트보드, 스케이트보드를]
  skull: [해골, 해골을]
  skyscraper: [고층 빌딩, 고층 빌딩을]
  sleeping bag: [침낭, 침낭을]
  smiley face: [웃는 얼굴, 웃는 얼굴을]
  snail: [달팽이, 달팽이를]
  snake: [뱀, 뱀을]
  snorkel: [스노클, 스노클을]
  snowflake: [눈송이, 눈송이를]
  snowman: [눈사람, 눈사람을]
  soccer ball: [축구공, 축구공을]
  sock: [양말, 양말을]
  speedboat: [모터보트, 모터보트를]
  spider: [거미, 거미를]
  spoon: [숟가락, 숟가락을]
  spreadsheet: [표, 표를]
  square: [네모, 네모를]
  squiggle: [구불구불한 선, 구불구불한 선을]
  squirrel: [다람쥐, 다람쥐를]
  stairs: [계단, 계단을]
  star: [별, 별을]
  steak: [스테이크, 스테이크를]
  stereo: [오디오, 오디오를]
  stethoscope: [청진기, 청진기를]
  stitches: [바늘땀, 바늘땀을]
  stop sign: [정지 표지판, 정지 표지판을]
  stove: [가스레인지, 가스레인지를]
  strawberry: [딸기, 딸기를]
  streetlight: [가로등, 가로등을]
  string bean: [껍질콩, 껍질콩을]
  submarine: [잠수함, 잠수함을]
  suitcase: [여행 가방, 여행 가방을]
  sun: [해, 해를]
  swan: [백조, 백조를]
  sweater: [스웨터, 스웨터를]
  swing set: [그네, 그네를]
  sword: [검, 검을]
  syringe: [주사기, 주사기를]
  t-shirt: [티셔츠, 티셔츠를]
  table: [탁자, 탁자를]
  teapot: [찻주전자, 찻주전자를]
  teddy-bear: [곰 인형, 곰 인형을]
  telephone: [전화기, 전화기를]
  television: [텔레비전, 텔레비전을]
  tennis racquet: [테니스 라켓, 테니스 라켓을]
  tent: [텐트, 텐트를]
  The Eiffel Tower: [에펠탑, 에펠탑을]
  The Great Wall of China: [만리장성, 만리장성을]
  The Mona Lisa: [모나리자, 모나리자를]
  tiger: [호랑이, 호랑이를]
  toaster: [토스터, 토스터를]
  toe: [발가락, 발가락을]
  toilet: [변기, 변기를]
  tooth: [이빨, 이빨을]
  toothbrush: [칫솔, 칫솔을]
  toothpaste: [치약, 치약을]
  tornado: [회오리바람, 회오리바람을]
  tractor: [트랙터, 트랙터를]
  traffic light: [신호등, 신호등을]
  train: [기차, 기차를]
  tree: [나무, 나무를]
  triangle: [세모, 세모를]
  trombone: [트롬본, 트롬본을]
  truck: [트럭, 트럭을]
  trumpet: [트럼펫, 트럼펫을]
  umbrella: [우산, 우산을]
  underwear: [속옷, 속옷을]
  van: [승합차, 승합차를]
  vase: [꽃병, 꽃병을]
  violin: [바이올린, 바이올린을]
  washing machine: [세탁기, 세탁기를]
  watermelon: [수박, 수박을]
  waterslide: [물 미끄럼틀, 물 미끄럼틀을]
  whale: [고래, 고래를]
  wheel: [바퀴, 바퀴를]
  windmill: [풍차, 풍차를]
  wine bottle: [와인병, 와인병을]
  wine glass: [와인잔, 와인잔을]
  wristwatch: [손목시계, 손목시계를]
  yoga: [요가 자세, 요가 자세를]
  zebra: [얼룩말, 얼룩말을]
  zigzag: [지그재그, 지그재그를]
