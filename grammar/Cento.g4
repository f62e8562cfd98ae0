// The rulebook language; docs/language.md gives the meanings.
//
// A file is cut into statements by its lines (see Statements.java) and each is parsed alone, so a
// mistake costs one statement and the time grows in step with the file. The slots inside a quoted
// wording are read by WordingReader.java.
grammar Cento;

statement
  : ( setting | include | group | attribute | define | fragmentSet | wordingRule | order | control
    | table | part | test
    ) EOF
  ;

// YAML rulebooks hold conditions and values as text.
loneCondition : condition EOF ;

setting
  : RULEBOOK tag                                               # nameSetting
  | FORMAT NUMBER                                              # formatSetting
  | LANGUAGE tag                                               # languageSetting
  | CASE name                                                  # caseSetting
  | JOIN LISTS WITH STRING AND STRING                          # listsSetting
  | JOIN SENTENCES WITH STRING                                 # sentencesSetting
  | THOUSANDS STRING DECIMALS STRING                           # numbersSetting
  | WRITE STRING AS STRING BEFORE strings (EXCEPT strings)?    # elisionSetting
  | MAXIMUM NUMBER CHARACTERS                                  # maximumSetting
  | MARKUP name                                                # markupSetting
  ;

tag      : name (MINUS (name | NUMBER))* | STRING ;
include  : INCLUDE STRING ;
group    : GROUP name UP TO NUMBER ;
part     : PART name partMark* ;
partMark : MAXIMUM NUMBER CHARACTERS | MARKUP name ;

// A lone bare word is a type, such as text or number.
attribute : ATTRIBUTE field (OPEN_BRACE field* CLOSE_BRACE)? ;
field     : name COLON type (OR OTHER)? mark* ;
type      : literal (BAR literal)* ;
mark      : FROM STRING | SUBJECT | IMPORTANCE number | (OPTIONAL | SILENT) when? ;

define : DEFINE name (EQUAL value | when) ;

table  : TABLE name GIVES column (COMMA column)* (FROM STRING | OPEN_BRACE row* CLOSE_BRACE) ;
column : name (COLON type)? ;
row    : literal COLON literals ;

fragmentSet : FRAGMENT name clause* OPEN_BRACE choice* CLOSE_BRACE ;
choice      : text clause* ;
wordingRule : (SCHEMA | LINK) name text clause* ;
order       : ORDER name COLON names clause* ;

// Clauses come in any order. The reader says which of them a statement cannot have.
clause
  : OPENS | CONTINUES | ENDS | AFTER names | AS name | says | when | weight
  | IN name | STARTS PARAGRAPH | each | ROTATES | PROPOSED
  ;
each   : FOR EACH name where? (BY name DESCENDING?)? (FIRST NUMBER)? (JOINED STRING)? ;
where  : WHERE condition ;
says   : SAYS names ;
when   : WHEN condition ;
weight : WEIGHT number (COMMA term)* ;
term   : number IF condition ;

control
  : (ALWAYS | NEVER) USE name text? when?                      # use
  | ALWAYS SAY names when?                                     # alwaysSay
  | NEVER SAY strings when?                                    # neverSay
  | ALWAYS ADD text when?                                      # alwaysAdd
  ;

test        : TEST STRING OPEN_BRACE (GIVEN given (COMMA given)* | expectation)* CLOSE_BRACE ;
given       : held | name EQUAL OPEN_SQUARE member (COMMA member)* CLOSE_SQUARE ;
member      : OPEN_BRACE (held (COMMA held)*)? CLOSE_BRACE ;
held        : name EQUAL (literal | OPEN_SQUARE literals? CLOSE_SQUARE) ;
expectation : EXPECT (IN name)? (CONTAINS | LACKS)? text ;

// Conditions and values share one ladder, so that a bracket needs no lookahead. Where a word could
// be a keyword or a name, the first alternative makes it the keyword.
condition   : conjunction (OR conjunction)* ;
conjunction : negation (AND negation)* ;
negation    : NOT negation | comparison ;
comparison
  : HAS primary
  | AFTER name
  | value (relation value | NOT? IN OPEN literals CLOSE | CONTAINS literal)?
  ;
relation : EQUAL | UNEQUAL | LESS | AT_MOST | MORE_THAN | AT_LEAST ;
value    : sum (ELSE sum)* ;
sum      : product (signs+=(PLUS | MINUS) product)* ;
product  : primary (signs+=(TIMES | DIVIDED) primary)* ;
call     : WORD OPEN value (COMMA value)* (OF name)? where? CLOSE ;

// In `x = next continues`, `next` is a name. A keyword follows it as a name only where nothing else fits.
primary
  : OPEN condition CLOSE | call | (PREVIOUS | NEXT) WORD | number | STRING | name
  | (PREVIOUS | NEXT) name
  ;

text     : STRING (PLUS STRING)* ;
strings  : STRING (COMMA STRING)* ;
names    : name (COMMA name)* ;
literals : literal (COMMA literal)* ;
literal  : STRING | number | name ;
number   : (PLUS | MINUS)? NUMBER ;

// Every keyword is also a name.
name
  : WORD | ADD | AFTER | ALWAYS | AND | AS | ATTRIBUTE | BEFORE | BY | CASE | CHARACTERS
  | CONTAINS | CONTINUES | DECIMALS | DEFINE | DESCENDING | EACH | ELSE | ENDS | EXCEPT | EXPECT
  | FIRST | FOR | FORMAT | FRAGMENT | FROM | GIVEN | GIVES | GROUP | HAS | IF | IMPORTANCE | IN
  | INCLUDE | JOIN | JOINED | LACKS | LANGUAGE | LINK | LISTS | MARKUP | MAXIMUM | NEVER | NEXT
  | NOT | OF | OPENS | OPTIONAL | OR | ORDER | OTHER | PARAGRAPH | PART | PREVIOUS | PROPOSED
  | ROTATES | RULEBOOK | SAY | SAYS | SCHEMA | SENTENCES | SILENT | STARTS | SUBJECT | TABLE
  | TEST | THOUSANDS | TO | UP | USE | WEIGHT | WHEN | WHERE | WITH | WRITE
  ;

ADD        : 'add' ;
AFTER      : 'after' ;
ALWAYS     : 'always' ;
AND        : 'and' ;
AS         : 'as' ;
ATTRIBUTE  : 'attribute' ;
BEFORE     : 'before' ;
BY         : 'by' ;
CASE       : 'case' ;
CHARACTERS : 'characters' ;
CONTAINS   : 'contains' ;
CONTINUES  : 'continues' ;
DECIMALS   : 'decimals' ;
DEFINE     : 'define' ;
DESCENDING : 'descending' ;
EACH       : 'each' ;
ELSE       : 'else' ;
ENDS       : 'ends' ;
EXCEPT     : 'except' ;
EXPECT     : 'expect' ;
FIRST      : 'first' ;
FOR        : 'for' ;
FORMAT     : 'format' ;
FRAGMENT   : 'fragment' ;
FROM       : 'from' ;
GIVEN      : 'given' ;
GIVES      : 'gives' ;
GROUP      : 'group' ;
HAS        : 'has' ;
IF         : 'if' ;
IMPORTANCE : 'importance' ;
IN         : 'in' ;
INCLUDE    : 'include' ;
JOIN       : 'join' ;
JOINED     : 'joined' ;
LACKS      : 'lacks' ;
LANGUAGE   : 'language' ;
LINK       : 'link' ;
LISTS      : 'lists' ;
MARKUP     : 'markup' ;
MAXIMUM    : 'maximum' ;
NEVER      : 'never' ;
NEXT       : 'next' ;
NOT        : 'not' ;
OF         : 'of' ;
OPENS      : 'opens' ;
OPTIONAL   : 'optional' ;
OR         : 'or' ;
ORDER      : 'order' ;
OTHER      : 'other' ;
PARAGRAPH  : 'paragraph' ;
PART       : 'part' ;
PREVIOUS   : 'previous' ;
PROPOSED   : 'proposed' ;
ROTATES    : 'rotates' ;
RULEBOOK   : 'rulebook' ;
SAY        : 'say' ;
SAYS       : 'says' ;
SCHEMA     : 'schema' ;
SENTENCES  : 'sentences' ;
SILENT     : 'silent' ;
STARTS     : 'starts' ;
SUBJECT    : 'subject' ;
TABLE      : 'table' ;
TEST       : 'test' ;
THOUSANDS  : 'thousands' ;
TO         : 'to' ;
UP         : 'up' ;
USE        : 'use' ;
WEIGHT     : 'weight' ;
WHEN       : 'when' ;
WHERE      : 'where' ;
WITH       : 'with' ;
WRITE      : 'write' ;

COLON        : ':' ;
COMMA        : ',' ;
BAR          : '|' ;
OPEN         : '(' ;
CLOSE        : ')' ;
OPEN_BRACE   : '{' ;
CLOSE_BRACE  : '}' ;
OPEN_SQUARE  : '[' ;
CLOSE_SQUARE : ']' ;
EQUAL        : '=' ;
UNEQUAL      : '!=' ;
LESS         : '<' ;
AT_MOST      : '<=' ;
MORE_THAN    : '>' ;
AT_LEAST     : '>=' ;
PLUS         : '+' ;
MINUS        : '-' ;
TIMES        : '*' ;
DIVIDED      : '/' ;

// The two joiners are part of words in Persian and in Indic scripts.
WORD   : [\p{L}_] [\p{L}\p{M}\p{N}_\u200C\u200D]* ;
NUMBER : [0-9]+ ('.' [0-9]+)? | '.' [0-9]+ ;

// Word processors curl quotes. Between straight quotes, curly ones are text.
STRING   : '"' STRAIGHT* '"' | [\u201C\u201D\u201E] CURLED* ["\u201C\u201D] ;
UNCLOSED : '"' STRAIGHT* | [\u201C\u201D\u201E] CURLED* ;

fragment STRAIGHT : ~["\\\n] | '\\' ~[\n] ;
fragment CURLED   : ~["\u201C\u201D\\\n] | '\\' ~[\n] ;

COMMENT : '#' ~[\n]* ;
SPACE   : [\p{White_Space}\u200B\uFEFF]+ -> skip ;
STRAY   : . ;
