# Translated by a language model.
format: 1
name: 中文
locale: zh
espeak_voice: cmn-latn-pinyin  # plain `cmn` reads its own pinyin as English

texts:
  touch_to_start: 点一下开始玩
  invitation: 你来画，我来猜！
  choose_game: 选一个游戏
  mode_normal: 你来画
  mode_arcade: 闯关
  mode_in_time: 限时挑战
  mode_free: 自由画
  hint_normal: 从易到难
  hint_arcade: 失误一次就结束
  hint_in_time: 画得越多越好
  hint_free: 想画什么画什么
  mode_you_guess: 你来猜
  hint_you_guess: 机器人来画
  mode_duel: 一起玩
  hint_duel: 2 到 4 人
  more_games: 更多
  hint_more: 还有更多玩法
  hint_scores: 最棒的玩家
  little_ones: 小宝贝
  scores: 排行榜
  language: 语言
  access: 无障碍
  access_question: 怎样玩更方便？
  large_text: 大号字
  high_contrast: 高对比度
  more_time: 更多时间
  home: 菜单
  back: 返回
  undo: 撤销
  clear: 清空
  skip: 跳过
  next: 下一个
  done: 完成
  play_again: 再玩一次
  explain: 怎么猜的？
  level: 关卡 {number}
  draw: 画{thing}！
  draw_anything: 随便画点什么吧！
  draw_here: 在这里画
  ready: 准备好就开始吧！
  see_1: 我看到了{thing}…
  see_2: 还是{thing}？
  see_3: 现在像{thing}…
  unsure: 嗯，接着画！
  nudge: 用手指画吧！
  won: 对啦！你画了{thing}！
  finish_it: 画完整，得分更高
  changed: 嗯，现在像别的东西了。
  time_up: 时间到！这个有点难。
  skip_ends_game: 这样游戏就结束了。确定吗？
  show_me: 教教我
  offer_show_me: 要我画给你看吗？
  watch_me: 先看我画，再轮到你！
  trace: 描一描
  offer_trace: 要一条线跟着描吗？
  follow_line: 跟着我的线画！
  helped: 我们一起画好啦！
  finish_mine: 帮我画完
  finish_again: 再试一次
  making_it: 我来画{thing}！
  no_idea: 我还看不出来。再多画一点！
  what_is_it: 我在画什么？
  picked_right: 对啦！我画了{thing}！
  picked_wrong: 不是这个。再看看！
  results_guessed: 猜得真棒！
  who_plays: 谁来玩？
  more_players: 加一人
  fewer_players: 减一人
  take_turns: 轮流画
  race: 比赛！
  waiting: 准备好了
  your_turn: "{name}，轮到你啦！"
  race_ahead: "{name}快成功了！"
  race_first: "{name}先画出来了！"
  race_both: 你们俩都成功了！
  duel_won: "{name}赢了！"
  duel_tied: 平局！
  results: 画得真棒！
  results_no_wins: 很不错的尝试！
  how_to_colour: 点一下图形，给它涂上颜色！
  souvenir: 纪念卡
  take_photo: 给你的卡片拍张照吧！
  scan_me: 扫一扫，把画带回家
  rank_today: 今日第 {number} 名
  today: 今天
  all_time: 总榜
  no_scores: 还没有成绩
  still_there: 你还在吗？
  touch_to_stay: 继续玩
  new_player: 新玩家
  goodbye: 谢谢参与！有请下一位画家。
  saw_tab: 我看到的
  saw_text: 我只能看到这些小方格。蓝色是先画的，橙色是后画的。
  steps_tab: 一步一步
  steps_text: 你一边画，我一边不停地猜。
  strokes_tab: 关键线条
  strokes_text: 我把线条轮流遮住。越粗的线，对我越重要。
  mistaken_text: 我把它看成了{thing}，是这些粗线让我这么想的。
  average_tab: 其他玩家
  average_text: 我是看大家的画学会的。这是其中 {number} 幅叠在一起的样子。
  ways_tab: 别的画法
  ways_text: 这些是我向玩家们学习以后，自己画的。
  yours: 你的画
  mode_explore: 探索
  hint_explore: 画一画，找展品
  explore_prompt: 画点什么，我帮你在博物馆里找！
  more_like_this: 点一张，看更多相似的
  in_museum: 馆内展品
  closed: 现在休息，下次再见！
  cleaning: 清洁中，屏幕已锁定
  fault: 哎呀！请稍等一下。
  mode_teach_me: 你来教我
  hint_teach_me: 教我认新东西
  teach_pick: 这些我都不认识。选两三个教教我吧！
  thing_dinosaur: 恐龙
  thing_rocket: 火箭
  thing_robot: 机器人
  thing_ghost: 幽灵
  thing_unicorn: 独角兽
  thing_volcano: 火山
  thing_creature: 你的发明
  teach_show_1: 画{thing}给我看，再点一下对勾。
  teach_show_2: 哇！再画一次{thing}。
  teach_show_3: 最后再画一次{thing}！
  teach_test: 来考考我！画一个你教过我的。
  teach_guess: 我看到了{thing}，就像框里那幅！不对？点正确的加号。
  teach_unsure: 你没给我看过这样的。点加号教教我！
  teach_dare: 你能难倒我吗？画一个朝向另一边的！
  teach_turned: 方向反了！我只认识你给我看过的。点它的加号！
  teach_added: 谢谢！我又学会了{thing}的一种画法。
  teach_offer: 我只认识 {number} 样东西。要教我这个吗？
  only_know: 我只认识 {number} 样东西。也许这是个新的！
  sure_1: 我知道！你画了{thing}！
  sure_2: 这要不是{thing}，我就是烤面包机！
  sure_3: 滴滴！我看到了{thing}！
  sure_4: 我看到了{thing}。快挂进博物馆吧！
  torn_1: 好像是{thing}，但我不确定。
  torn_2: 我有一半电线觉得是{thing}。
  torn_3: 眯起眼睛看，像{thing}。
  lost_1: 嗯，我真的不知道！
  lost_2: 你把我的电线都绕晕啦！
  lost_3: 猜不出来，不过我喜欢！
  joke_food: 我看到了{thing}！要是我能吃就好了。
  joke_beast: 我看到了{thing}！幸好我躲在盒子里。
  joke_pet: 我看到了{thing}！我一直想养宠物。
  joke_machine: 我看到了{thing}！我们是亲戚。
  joke_wet: 我看到了{thing}！小心，我可不防水。
  joke_shape: 我看到了{thing}！它会变成什么呢？
  about: 关于我
  hint_about: 我是怎么工作的？
  about_network: 我是一个神经网络：许多小小的算式，一层一层连在一起。你的线条进去，我的猜测就出来。
  about_people: 我从没见过真的猫。我是看画学会的，那些画是世界各地的人在 Quick, Draw! 游戏里画的。
  about_fairness: 和我学过的画越像，我越容易认出来。你画得不一样，我可能认不出。那是我的问题，不是你的错！
  about_words: 我只认识 {number} 样东西。就算你画别的，我也只能从里面挑一个。你知道的比我多得多！
  about_visitors: 我也会向每个在这里画画的人学一点。我把许多画混合成几个数字，从不保存你的画。
  teach_word: 教新词
  word_name: 请输入名称，例如“火箭”
  word_known: 我已经能认出{thing}了。
  word_draw: 画{thing}：还差 {number} 幅。几个人一起画，我学得最好。
  word_enough: 可以试试了。点一幅画就能删除它。
  word_odd: 有标记的画和其他的不像。点一幅就能删除它。
  word_add: 添加
  word_try: 试一试
  word_keep: 保留
  word_test: 画{thing}，也画点别的。有星星就算赢。
  word_disagree: 这些画差别太大。请返回，删掉不像的。
  word_resembles: 这些画像{thing}。我可能会弄混。
  word_keeping: 请稍等…
  word_kept: 现在我能认出{thing}了！我要重启一下。
  word_failed: 没能保存。
  learned: 向访客学到的
  learned_rounds: 已学习的回合：{number}
  learned_none: 要有多位观众玩过很多回合，我才会开始学习。
  learned_without: 不用所学时认出的画
  learned_with: 用上所学后认出的画
  learned_undo: 全部忘掉
  staff: 工作人员
  volume: 音量
  lock: 锁屏清洁
  reset_boards: 清除成绩
  shut_down: 关机
  settings: 设置
  everyday: 游戏和声音
  round_time: 每回合时间
  visit_time: 每人限时
  idle_time: 无人时等待
  brightness: 亮度
  speech: 语音
  switched_on: 开
  switched_off: 关
  in_seconds: "{number} 秒"
  in_minutes: "{number} 分钟"
  in_percent: "{number}%"
  save: 保存
  one_moment: 请稍等…
  not_saved: 无法保存。
  set_elsewhere: 此项由发送到本机的设置文件决定。
  rotation: 屏幕方向
  which_way_up: 请点正立的房子
  choose_languages: 请选择语言。访客从第 1 种开始。
  staff_pin: 员工密码
  new_pin: 请设置 4 到 8 位数字的员工密码
  pin_again: 请再输入一次
  pins_differ: 两次不一致，请重新输入。
  pin_use: 使用时，请按住开始画面的左上角 4 秒。
  no_network: 没有网络
  software: 软件
  sound_test: 声音
  stick: U 盘
  stick_busy: 正在处理，请勿拔出 U 盘。
  stick_none: 请插入 U 盘（FAT32 或 exFAT）。
  stick_unset: 要使用 U 盘，请重新运行本机的安装程序。
  stick_found: 请选择要安装的内容
  stick_empty: 这个 U 盘里没有可安装的内容。
  stick_saved: 备份已存入 U 盘，可以拔出了。
  stick_waiting: 已就绪。请拔出 U 盘，退出此处即可试用。
  stick_done: 已安装到本机。
  stick_failed: 操作没有成功。
  stick_model: 模型
  stick_pictures: 图片
  stick_words: 词语
  look_again: 重新查找
  back_up: 备份
  install: 安装
  test: 设备测试
  test_text: 请触摸每个方格，按下每个按钮。
  confirm: 再点一次确认
  start: 开始
  mode: 模式

# label: [the word alone, the word with its measure word]
words:
  aircraft carrier: [航空母舰, 一艘航空母舰]
  airplane: [飞机, 一架飞机]
  alarm clock: [闹钟, 一个闹钟]
  ambulance: [救护车, 一辆救护车]
  angel: [天使, 一个天使]
  animal migration: [动物迁徙, 动物迁徙]
  ant: [蚂蚁, 一只蚂蚁]
  anvil: [铁砧, 一个铁砧]
  apple: [苹果, 一个苹果]
  arm: [胳膊, 一条胳膊]
  asparagus: [芦笋, 一根芦笋]
  axe: [斧头, 一把斧头]
  backpack: [背包, 一个背包]
  banana: [香蕉, 一根香蕉]
  bandage: [创可贴, 一个创可贴]
  barn: [谷仓, 一座谷仓]
  baseball: [棒球, 一个棒球]
  baseball bat: [棒球棒, 一根棒球棒]
  basket: [篮子, 一个篮子]
  basketball: [篮球, 一个篮球]
  bat: [蝙蝠, 一只蝙蝠]
  bathtub: [浴缸, 一个浴缸]
  beach: [海滩, 一片海滩]
  bear: [熊, 一只熊]
  beard: [大胡子, 一把大胡子]
  bed: [床, 一张床]
  bee: [蜜蜂, 一只蜜蜂]
  belt: [腰带, 一条腰带]
  bench: [长椅, 一张长椅]
  bicycle: [自行车, 一辆自行车]
  binoculars: [望远镜, 一副望远镜]
  bird: [小鸟, 一只小鸟]
  birthday cake: [生日蛋糕, 一个生日蛋糕]
  blackberry: [黑莓, 一颗黑莓]
  blueberry: [蓝莓, 一颗蓝莓]
  book: [书, 一本书]
  boomerang: [回旋镖, 一个回旋镖]
  bottlecap: [瓶盖, 一个瓶盖]
  bowtie: [领结, 一个领结]
  bracelet: [手镯, 一个手镯]
  brain: [大脑, 一个大脑]
  bread: [面包, 一个面包]
  bridge: [桥, 一座桥]
  broccoli: [西兰花, 一棵西兰花]
  broom: [扫帚, 一把扫帚]
  bucket: [水桶, 一个水桶]
  bulldozer: [推土机, 一辆推土机]
  bus: [公交车, 一辆公交车]
  bush: [灌木, 一丛灌木]
  butterfly: [蝴蝶, 一只蝴蝶]
  cactus: [仙人掌, 一棵仙人掌]
  cake: [蛋糕, 一个蛋糕]
  calculator: [计算器, 一个计算器]
  calendar: [日历, 一本日历]
  camel: [骆驼, 一头骆驼]
  camera: [照相机, 一台照相机]
  camouflage: [迷彩, 迷彩]
  campfire: [篝火, 一堆篝火]
  candle: [蜡烛, 一根蜡烛]
  cannon: [大炮, 一门大炮]
  canoe: [独木舟, 一条独木舟]
  car: [汽车, 一辆汽车]
  carrot: [胡萝卜, 一根胡萝卜]
  castle: [城堡, 一座城堡]
  cat: [猫, 一只猫]
  ceiling fan: [吊扇, 一个吊扇]
  cell phone: [手机, 一部手机]
  cello: [大提琴, 一把大提琴]
  chair: [椅子, 一把椅子]
  chandelier: [吊灯, 一盏吊灯]
  church: [教堂, 一座教堂]
  circle: [圆形, 一个圆形]
  clarinet: [单簧管, 一支单簧管]
  clock: [时钟, 一个时钟]
  cloud: [云, 一朵云]
  coffee cup: [咖啡杯, 一个咖啡杯]
  compass: [指南针, 一个指南针]
  computer: [电脑, 一台电脑]
  cookie: [饼干, 一块饼干]
  cooler: [冷藏箱, 一个冷藏箱]
  couch: [沙发, 一张沙发]
  cow: [奶牛, 一头奶牛]
  crab: [螃蟹, 一只螃蟹]
  crayon: [蜡笔, 一支蜡笔]
  crocodile: [鳄鱼, 一条鳄鱼]
  crown: [王冠, 一顶王冠]
  cruise ship: [邮轮, 一艘邮轮]
  cup: [杯子, 一个杯子]
  diamond: [钻石, 一颗钻石]
  dishwasher: [洗碗机, 一台洗碗机]
  diving board: [跳水板, 一块跳水板]
  dog: [狗, 一只狗]
  dolphin: [海豚, 一只海豚]
  donut: [甜甜圈, 一个甜甜圈]
  door: [门, 一扇门]
  dragon: [龙, 一条龙]
  dresser: [抽屉柜, 一个抽屉柜]
  drill: [电钻, 一把电钻]
  drums: [鼓, 一面鼓]
  duck: [鸭子, 一只鸭子]
  dumbbell: [哑铃, 一个哑铃]
  ear: [耳朵, 一只耳朵]
  elbow: [胳膊肘, 一个胳膊肘]
  elephant: [大象, 一头大象]
  envelope: [信封, 一个信封]
  eraser: [橡皮, 一块橡皮]
  eye: [眼睛, 一只眼睛]
  eyeglasses: [眼镜, 一副眼镜]
  face: [脸, 一张脸]
  fan: [风扇, 一台风扇]
  feather: [羽毛, 一根羽毛]
  fence: [栅栏, 一道栅栏]
  finger: [手指, 一根手指]
  fire hydrant: [消防栓, 一个消防栓]
  fireplace: [壁炉, 一个壁炉]
  firetruck: [消防车, 一辆消防车]
  fish: [鱼, 一条鱼]
  flamingo: [火烈鸟, 一只火烈鸟]
  flashlight: [手电筒, 一个手电筒]
  flip flops: [人字拖, 一双人字拖]
  floor lamp: [落地灯, 一盏落地灯]
  flower: [花, 一朵花]
  flying saucer: [飞碟, 一个飞碟]
  foot: [脚, 一只脚]
  fork: [叉子, 一把叉子]
  frog: [青蛙, 一只青蛙]
  frying pan: [平底锅, 一口平底锅]
  garden: [花园, 一座花园]
  garden hose: [水管, 一根水管]
  giraffe: [长颈鹿, 一只长颈鹿]
  goatee: [山羊胡, 一撮山羊胡]
  golf club: [高尔夫球杆, 一根高尔夫球杆]
  grapes: [葡萄, 一串葡萄]
  grass: [草, 一片草]
  guitar: [吉他, 一把吉他]
  hamburger: [汉堡包, 一个汉堡包]
  hammer: [锤子, 一把锤子]
  hand: [手, 一只手]
  harp: [竖琴, 一架竖琴]
  hat: [帽子, 一顶帽子]
  headphones: [耳机, 一副耳机]
  hedgehog: [刺猬, 一只刺猬]
  helicopter: [直升机, 一架直升机]
  helmet: [头盔, 一顶头盔]
  hexagon: [六边形, 一个六边形]
  hockey puck: [冰球, 一个冰球]
  hockey stick: [冰球杆, 一根冰球杆]
  horse: [马, 一匹马]
  hospital: [医院, 一家医院]
  hot air balloon: [热气球, 一个热气球]
  hot dog: [热狗, 一个热狗]
  hot tub: [按摩浴缸, 一个按摩浴缸]
  hourglass: [沙漏, 一个沙漏]
  house: [房子, 一座房子]
  house plant: [盆栽, 一盆盆栽]
  hurricane: [台风, 一场台风]
  ice cream: [冰淇淋, 一个冰淇淋]
  jacket: [夹克, 一件夹克]
  jail: [监狱, 一座监狱]
  kangaroo: [袋鼠, 一只袋鼠]
  key: [钥匙, 一把钥匙]
  keyboard: [键盘, 一个键盘]
  knee: [膝盖, 一个膝盖]
  knife: [刀, 一把刀]
  ladder: [梯子, 一架梯子]
  lantern: [灯笼, 一盏灯笼]
  laptop: [笔记本电脑, 一台笔记本电脑]
  leaf: [叶子, 一片叶子]
  leg: [腿, 一条腿]
  light bulb: [灯泡, 一个灯泡]
  lighter: [打火机, 一个打火机]
  lighthouse: [灯塔, 一座灯塔]
  lightning: [闪电, 一道闪电]
  line: [线, 一条线]
  lion: [狮子, 一头狮子]
  lipstick: [口红, 一支口红]
  lobster: [龙虾, 一只龙虾]
  lollipop: [棒棒糖, 一根棒棒糖]
  mailbox: [信箱, 一个信箱]
  map: [地图, 一张地图]
  marker: [记号笔, 一支记号笔]
  matches: [火柴, 一盒火柴]
  megaphone: [扩音器, 一个扩音器]
  mermaid: [美人鱼, 一条美人鱼]
  microphone: [麦克风, 一个麦克风]
  microwave: [微波炉, 一台微波炉]
  monkey: [猴子, 一只猴子]
  moon: [月亮, 一个月亮]
  mosquito: [蚊子, 一只蚊子]
  motorbike: [摩托车, 一辆摩托车]
  mountain: [山, 一座山]
  mouse: [老鼠, 一只老鼠]
  moustache: [八字胡, 一撇八字胡]
  mouth: [嘴, 一张嘴]
  mug: [马克杯, 一个马克杯]
  mushroom: [蘑菇, 一个蘑菇]
  nail: [钉子, 一颗钉子]
  necklace: [项链, 一条项链]
  nose: [鼻子, 一个鼻子]
  ocean: [大海, 一片大海]
  octagon: [八边形, 一个八边形]
  octopus: [章鱼, 一只章鱼]
  onion: [洋葱, 一个洋葱]
  oven: [烤箱, 一台烤箱]
  owl: [猫头鹰, 一只猫头鹰]
  paint can: [油漆桶, 一个油漆桶]
  paintbrush: [画笔, 一支画笔]
  palm tree: [棕榈树, 一棵棕榈树]
  panda: [熊猫, 一只熊猫]
  pants: [裤子, 一条裤子]
  paper clip: [回形针, 一个回形针]
  parachute: [降落伞, 一顶降落伞]
  parrot: [鹦鹉, 一只鹦鹉]
  passport: [护照, 一本护照]
  peanut: [花生, 一颗花生]
  pear: [梨, 一个梨]
  peas: [豌豆, 一些豌豆]
  pencil: [铅笔, 一支铅笔]
  penguin: [企鹅, 一只企鹅]
  piano: [钢琴, 一架钢琴]
  pickup truck: [皮卡车, 一辆皮卡车]
  picture frame: [相框, 一个相框]
  pig: [猪, 一头猪]
  pillow: [枕头, 一个枕头]
  pineapple: [菠萝, 一个菠萝]
  pizza: [比萨, 一个比萨]
  pliers: [钳子, 一把钳子]
  police car: [警车, 一辆警车]
  pond: [池塘, 一个池塘]
  pool: [游泳池, 一个游泳池]
  popsicle: [冰棍, 一根冰棍]
  postcard: [明信片, 一张明信片]
  potato: [土豆, 一个土豆]
  power outlet: [插座, 一个插座]
  purse: [手提包, 一个手提包]
  rabbit: [兔子, 一只兔子]
  raccoon: [浣熊, 一只浣熊]
  radio: [收音机, 一台收音机]
  rain: [雨, 一场雨]
  rainbow: [彩虹, 一道彩虹]
  rake: [耙子, 一把耙子]
  remote control: [遥控器, 一个遥控器]
  rhinoceros: [犀牛, 一头犀牛]
  rifle: [步枪, 一支步枪]
  river: [河, 一条河]
  roller coaster: [过山车, 一座过山车]
  rollerskates: [轮滑鞋, 一双轮滑鞋]
  sailboat: [帆船, 一艘帆船]
  sandwich: [三明治, 一个三明治]
  saw: [锯子, 一把锯子]
  saxophone: [萨克斯, 一支萨克斯]
  school bus: [校车, 一辆校车]
  scissors: [剪刀, 一把剪刀]
  scorpion: [蝎子, 一只蝎子]
  screwdriver: [螺丝刀, 一把螺丝刀]
  sea turtle: [海龟, 一只海龟]
  see saw: [跷跷板, 一个跷跷板]
  shark: [鲨鱼, 一条鲨鱼]
  sheep: [绵羊, 一只绵羊]
  shoe: [鞋, 一只鞋]
  shorts: [短裤, 一条短裤]
  shovel: [铲子, 一把铲子]
  sink: [水槽, 一个水槽]
  skateboard: [滑板, 一块滑板]
  skull: [骷髅头, 一个骷髅头]
  skyscraper: [摩天大楼, 一座摩天大楼]
  sleeping bag: [睡袋, 一个睡袋]
  smiley face: [笑脸, 一张笑脸]
  snail: [蜗牛, 一只蜗牛]
  snake: [蛇, 一条蛇]
  snorkel: [潜水呼吸管, 一根潜水呼吸管]
  snowflake: [雪花, 一片雪花]
  snowman: [雪人, 一个雪人]
  soccer ball: [足球, 一个足球]
  sock: [袜子, 一只袜子]
  speedboat: [快艇, 一艘快艇]
  spider: [蜘蛛, 一只蜘蛛]
  spoon: [勺子, 一把勺子]
  spreadsheet: [表格, 一张表格]
  square: [正方形, 一个正方形]
  squiggle: [波浪线, 一条波浪线]
  squirrel: [松鼠, 一只松鼠]
  stairs: [楼梯, 一段楼梯]
  star: [星星, 一颗星星]
  steak: [牛排, 一块牛排]
  stereo: [音响, 一台音响]
  stethoscope: [听诊器, 一个听诊器]
  stitches: [缝线, 一道缝线]
  stop sign: [停车标志, 一个停车标志]
  stove: [炉灶, 一个炉灶]
  strawberry: [草莓, 一颗草莓]
  streetlight: [路灯, 一盏路灯]
  string bean: [四季豆, 一根四季豆]
  submarine: [潜水艇, 一艘潜水艇]
  suitcase: [行李箱, 一个行李箱]
  sun: [太阳, 一个太阳]
  swan: [天鹅, 一只天鹅]
  sweater: [毛衣, 一件毛衣]
  swing set: [秋千, 一架秋千]
  sword: [剑, 一把剑]
  syringe: [注射器, 一支注射器]
  t-shirt: [短袖衫, 一件短袖衫]
  table: [桌子, 一张桌子]
  teapot: [茶壶, 一把茶壶]
  teddy-bear: [泰迪熊, 一只泰迪熊]
  telephone: [电话, 一部电话]
  television: [电视, 一台电视]
  tennis racquet: [网球拍, 一把网球拍]
  tent: [帐篷, 一顶帐篷]
  The Eiffel Tower: [埃菲尔铁塔, 埃菲尔铁塔]
  The Great Wall of China: [长城, 长城]
  The Mona Lisa: [蒙娜丽莎, 蒙娜丽莎]
  tiger: [老虎, 一只老虎]
  toaster: [烤面包机, 一台烤面包机]
  toe: [脚趾, 一根脚趾]
  toilet: [马桶, 一个马桶]
  tooth: [牙齿, 一颗牙齿]
  toothbrush: [牙刷, 一把牙刷]
  toothpaste: [牙膏, 一支牙膏]
  tornado: [龙卷风, 一股龙卷风]
  tractor: [拖拉机, 一辆拖拉机]
  traffic light: [红绿灯, 一个红绿灯]
  train: [火车, 一列火车]
  tree: [树, 一棵树]
  triangle: [三角形, 一个三角形]
  trombone: [长号, 一支长号]
  truck: [卡车, 一辆卡车]
  trumpet: [小号, 一把小号]
  umbrella: [雨伞, 一把雨伞]
  underwear: [内裤, 一条内裤]
  van: [面包车, 一辆面包车]
  vase: [花瓶, 一个花瓶]
  violin: [小提琴, 一把小提琴]
  washing machine: [洗衣机, 一台洗衣机]
  watermelon: [西瓜, 一个西瓜]
  waterslide: [水滑梯, 一个水滑梯]
  whale: [鲸鱼, 一头鲸鱼]
  wheel: [轮子, 一个轮子]
  windmill: [风车, 一座风车]
  wine bottle: [酒瓶, 一个酒瓶]
  wine glass: [高脚杯, 一个高脚杯]
  wristwatch: [手表, 一块手表]
  yoga: [瑜伽动作, 一个瑜伽动作]
  zebra: [斑马, 一匹斑马]
  zigzag: [锯齿线, 一条锯齿线]
