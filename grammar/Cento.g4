// The rulebook language; docs/language.md gives the meanings.
//
// A file is cut into statements by its lines (see Statements.java) and each is parsed alone, so a
// mistake costs one statement and the time grows in step with the file. The slots inside a quoted
// wording are read by WordingReader.java.
grammar Cento;

statement
  : ( setting | include | group | attribute | define | fragmentSet | wordingRule | order | control
    | test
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
  ;

tag     : name (MINUS (name | NUMBER))* | STRING ;
include : INCLUDE STRING ;
group   : GROUP name UP TO NUMBER ;

// A lone bare word is a type: text, number or list.
attribute : ATTRIBUTE name COLON literal (BAR literal)* mark* ;
mark      : FROM STRING | SUBJECT | IMPORTANCE number | (OPTIONAL | SILENT) when? ;

define : DEFINE name (EQUAL value | when) ;

fragmentSet : FRAGMENT name says? OPEN_BRACE choice* CLOSE_BRACE ;
choice      : text clause* ;
wordingRule : (SCHEMA | LINK) name text clause* ;
order       : ORDER name COLON names clause* ;

// Clauses come in any order. The reader says which of them a statement cannot have.
clause : OPENS | CONTINUES | ENDS | AFTER names | AS name | says | when | weight ;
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
given       : name EQUAL (literal | OPEN_SQUARE literals? CLOSE_SQUARE) ;
expectation : EXPECT (CONTAINS | LACKS)? text ;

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
product  : primary (TIMES primary)* ;
primary  : OPEN condition CLOSE | (PREVIOUS | NEXT) WORD | number | STRING | name ;

text     : STRING (PLUS STRING)* ;
strings  : STRING (COMMA STRING)* ;
names    : name (COMMA name)* ;
literals : literal (COMMA literal)* ;
literal  : STRING | number | name ;
number   : (PLUS | MINUS)? NUMBER ;

// Every keyword is also a name.
name
  : WORD | ADD | AFTER | ALWAYS | AND | AS | ATTRIBUTE | BEFORE | CASE | CHARACTERS | CONTAINS
  | CONTINUES | DECIMALS | DEFINE | ELSE | ENDS | EXCEPT | EXPECT | FORMAT | FRAGMENT | FROM | GIVEN
  | GROUP | HAS | IF | IMPORTANCE | IN | INCLUDE | JOIN | LACKS | LANGUAGE | LINK | LISTS | MAXIMUM
  | NEVER | NEXT | NOT | OPENS | OPTIONAL | OR | ORDER | PREVIOUS | RULEBOOK | SAY | SAYS | SCHEMA
  | SENTENCES | SILENT | SUBJECT | TEST | THOUSANDS | TO | UP | USE | WEIGHT | WHEN | WITH | WRITE
  ;

ADD        : 'add' ;
AFTER      : 'after' ;
ALWAYS     : 'always' ;
AND        : 'and' ;
AS         : 'as' ;
ATTRIBUTE  : 'attribute' ;
BEFORE     : 'before' ;
CASE       : 'case' ;
CHARACTERS : 'characters' ;
CONTAINS   : 'contains' ;
CONTINUES  : 'continues' ;
DECIMALS   : 'decimals' ;
DEFINE     : 'define' ;
ELSE       : 'else' ;
ENDS       : 'ends' ;
EXCEPT     : 'except' ;
EXPECT     : 'expect' ;
FORMAT     : 'format' ;
FRAGMENT   : 'fragment' ;
FROM       : 'from' ;
GIVEN      : 'given' ;
GROUP      : 'group' ;
HAS        : 'has' ;
IF         : 'if' ;
IMPORTANCE : 'importance' ;
IN         : 'in' ;
INCLUDE    : 'include' ;
JOIN       : 'join' ;
LACKS      : 'lacks' ;
LANGUAGE   : 'language' ;
LINK       : 'link' ;
LISTS      : 'lists' ;
MAXIMUM    : 'maximum' ;
NEVER      : 'never' ;
NEXT       : 'next' ;
NOT        : 'not' ;
OPENS      : 'opens' ;
OPTIONAL   : 'optional' ;
OR         : 'or' ;
ORDER      : 'order' ;
PREVIOUS   : 'previous' ;
RULEBOOK   : 'rulebook' ;
SAY        : 'say' ;
SAYS       : 'says' ;
SCHEMA     : 'schema' ;
SENTENCES  : 'sentences' ;
SILENT     : 'silent' ;
SUBJECT    : 'subject' ;
TEST       : 'test' ;
THOUSANDS  : 'thousands' ;
TO         : 'to' ;
UP         : 'up' ;
USE        : 'use' ;
WEIGHT     : 'weight' ;
WHEN       : 'when' ;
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
