/**
 * Everyday English words that are not also everyday words of French, Spanish, German or Italian. Most lists have
 * English on one side, and its short words have no spelling that gives them away. The list is model-written.
 */
const WORDS = `
able above afraid afternoon again age ago airport all almost alone already always angry ankle answer apple april armchair
arrive ask august aunt autumn awful baby back bag baker bakery bath bathroom beach bean bear beard beautiful because become bed
bedroom beef beer before begin behind believe below belt best better between bicycle big bike bird birthday biscuit black blanket
blue board boat body boil book boot boring borrow both bottle bowl box boy bread break breakfast bridge bring brother brown brush
build busy butcher buy cake call candle cap car card care carpet carrot carry castle cat catch chair cheap cheese chemist cherry
chicken child children choose church cinema city class classroom clean clever climb clock close closed clothes cloud coat coffee
cold college colour color cook cool corner cost country countryside cow cream cross cry cup cupboard curtain cut dad dance dark
date daughter day dead dear december desk dining dinner dirty dish doctor dog doll door down draw dream dress drink drive driver
dry duck ear early earn earth east easy eat egg eight eleven empty end engine english enjoy enough evening every exam exercise
expensive eye face fair family far farm farmer fat father favourite february feel few field fill find fine finish fire first fish
five flat floor flower fly fog food foot forest forget fork four free french friday fridge friend frog front frying full fun funny
game garden german get girl give glad glass glove go goat good goodbye grandfather grandmother grape grass great green grey guitar
hair half ham happy hard hate have head health hear heart heavy hello help here high hill history hit hold holiday home homework
hope horse hospital hot hour house how hungry hurt husband ice ill inside invite island jacket jam january job juice july jump
jumper june keep kettle key king kitchen knee knife know lake lamp language large last late laugh lawyer lazy learn leave left
leg lemon lesson letter library life light like listen little live living look lose lot loud love low lunch make map march market
maths may meal meat meet milk mirror monday money monkey month moon more morning mother mountain mouse mouth move much mum museum
music must near neck need neighbour never new news newspaper next nice night nine noise north nose not nothing now number nurse
october office often oil old one onion only open other outside oven over paint paper party pay pea peach pear pen pencil people
pepper pet phone picture pig pineapple place plane plate play please pocket police pool poor potato present pretty price pupil
purple put queen quick quiet rabbit railway rain read ready really red remember rice rich ride right river road roof room rubber
ruler run sad salad salt same saturday sausage say scarf school science sea season see sell send seven sheep shelf ship shirt shoe
shop short show shower shy sick sing sister sit skirt sky sleep slow small smile snake snow soap sock soft some sometimes song soon
sorry soup south spanish speak spend spoon spring square stairs start stay stomach stone stop store story strawberry street strong
study subject sugar summer sun sunday supermarket sweet swim take talk tall tea teach teacher team tell ten thank thanks that there
thin thing think thirsty this three thursday ticket tidy time tired today together tomato tomorrow tooth towel town toy travel tree
trip trousers try tuesday turn twelve twenty two ugly umbrella uncle under understand upstairs use usually vegetable very visit wait
waiter wake walk wall want wardrobe wash watch water way weak wear weather wednesday week welcome well wet what when where white who
why wife win window wine with woman wood word work world write wrong year yellow yes yesterday young`;

const ENGLISH_WORDS = new Set(WORDS.trim().split(/\s+/));

/** Takes a word in lower case, which may have a regular ending. */
export function isEverydayEnglish(word: string): boolean {
  return [word, word.replace(/s$|ing$|ed$/, ""), word.replace(/es$/, "")].some(
    (stem) => (stem === word || stem.length > 2) && ENGLISH_WORDS.has(stem),
  );
}
