/** The language server: the checker, the formatter and the tests, as an editor asks for them. */
@NullMarked
package dev.cento.lsp;

import org.jspecify.annotations.NullMarked;
