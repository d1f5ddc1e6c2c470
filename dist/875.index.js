export const id = 875;
export const ids = [875];
export const modules = {

/***/ 7875:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   acceptedIds: () => (/* binding */ acceptedIds)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5251);

const COMMAND = /^\/emr-guard +accept +([0-9a-f]{32})$/i;
/** HTML that quotes, hides or strikes what follows. Only a browser can tell where it ends, so nothing after it counts. */
const QUOTING_HTML = /<(blockquote|q|pre|code|details|del|s|strike)\b|<!--(?![^]*-->)/i;
/** A reply by email can carry the message that it answers, with no `>` before its lines. These are how that begins. */
const EARLIER_MESSAGE = [
    /^[ \t]*(?:\\?_){3,}[ \t]*$/m,
    /^[ \t]*-{2,} ?\p{L}[\p{L} ']*-{2,}[ \t]*$/mu,
    /^[ \t*_]*(?:From|Von|De|Da|Van|Från|Fra|Od|От|差出人|发件人)[*_\s]{0,3}[:：]/im,
    /^(?![ \t]*>).*\bwrote:[ \t]*$(?!\s*>)/m,
    // Text from our own comment, in case the mail program marks the quote in none of these ways.
    /^(?![ \t]*>).*(?:<!-- emr-guard:|post\s+this\s+line\s+and\s+re-run)/m,
];
/** The ids that a comment accepts: those on a line of their own, in text that its author wrote. */
function acceptedIds(body) {
    const ids = [];
    const end = Math.min(...EARLIER_MESSAGE.map((start) => start.exec(body)?.index ?? body.length));
    const tokens = new markdown_it__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A({ html: true }).parse(body.slice(0, end), {});
    for (const [index, token] of tokens.entries()) {
        const pieces = token.children ?? [token];
        if (pieces.some(({ type, content }) => type.startsWith('html') && QUOTING_HTML.test(content)))
            break;
        if (token.level !== 1 || tokens[index - 1]?.type !== 'paragraph_open')
            continue;
        ids.push(...plainLines(pieces).flatMap((line) => COMMAND.exec(line.trim())?.[1]?.toLowerCase() ?? []));
    }
    return ids;
}
/** A line that holds Markdown or HTML is not a command. */
function plainLines(pieces) {
    const plain = ({ type, level, content }) => (type === 'text' && level === 0 ? content : '\0');
    return pieces
        .map((piece) => (piece.type.endsWith('break') ? '\n' : plain(piece)))
        .join('')
        .split('\n');
}


/***/ })

};
