// The imperative core of Java. Declarations and expressions, and casts and parentheses, start alike, so parsing needs
// ANTLR's adaptive prediction.
grammar Methods;

unit: method* EOF;
method: 'static'? type NAME '(' (parameter (',' parameter)*)? ')' block;
parameter: type NAME;
type: ('int' | 'long' | 'boolean' | 'void' | NAME ('.' NAME)* typeArguments?) ('[' ']')*;
typeArguments: '<' type (',' type)* '>';
block: '{' statement* '}';
declaration: type NAME ('=' expression)?;

statement
    : block
    | declaration ';'
    | 'if' '(' expression ')' statement ('else' statement)?
    | 'for' '(' (declaration | expression)? ';' expression? ';' expression? ')' statement
    | 'while' '(' expression ')' statement
    | 'try' block ('catch' '(' parameter ')' block)+
    | 'return' expression? ';'
    | expression ';'
    ;

expression
    : (NAME | NUMBER | STRING)
    | NAME arguments
    | '(' expression ')'
    | expression '.' NAME arguments?
    | expression '[' expression ']'
    | expression ('++' | '--')
    | ('!' | '~' | '-') expression
    | '(' type ')' expression
    | expression ('*' | '/' | '%') expression
    | expression ('+' | '-') expression
    | expression ('<' '<' | '>' '>') expression
    | expression ('<' | '<=' | '>' | '>=') expression
    | expression ('==' | '!=') expression
    | expression '&' expression
    | expression '^' expression
    | expression '|' expression
    | expression '&&' expression
    | expression '||' expression
    | <assoc = right> expression '?' expression ':' expression
    | <assoc = right> expression ('=' | '+=' | '-=' | '^=') expression
    ;

arguments: '(' (expression (',' expression)*)? ')';

NAME: [a-zA-Z_] [a-zA-Z_0-9]*;
NUMBER: [0-9]+ ('.' [0-9]+)?;
STRING: '"' (~["\\\n] | '\\' .)* '"';
COMMENT: '/*' .*? '*/' -> channel(HIDDEN);
SPACE: [ \t\r\n]+ -> channel(HIDDEN);
