"""The stock phrases by which unlabelled clutter gives itself away."""

import re


def _set(phrases: str) -> frozenset[str]:
    return frozenset(" ".join(phrase.split()) for phrase in phrases.split(","))


def _any(patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(" ".join(pattern.split()) for pattern in patterns.split(",")))


# Headings of sections that are not main text, in lower case.
BACK_MATTER = _set(
    """references, footnotes, bibliography, sources, citations, works cited, further reading,
    external links, notes and references, references and notes, about the author,
    about the authors, leave a reply, leave a comment, author bio, disclaimer, media contact, press contact, einzelnachweise,
    literatur, weblinks, quellen, über den autor, über die autorin, notes et références,
    références, bibliographie, liens externes, referencias, bibliografía, enlaces externos,
    referências, bibliografia, ligações externas, collegamenti esterni, referenties, bronnen,
    externe links, referanser, litteratur, eksterne lenker, referenser, källor, lähteet, viited,
    kirjandus, välislingid, literatura, externí odkazy, referencie, externé odkazy, przypisy,
    linki zewnętrzne, izvori, vanjske poveznice, kaynakça, dış bağlantılar, примечания,
    литература, ссылки, примітки, مراجع, المراجع, وصلات خارجية, הערות שוליים, सन्दर्भ, 参考文献,
    参考资料, 參考資料, 外部链接, 脚注, 外部リンク, 각주, 외부 링크, อ้างอิง"""
)

# Headings over links to other pages; the main text may go on below those.
SIGNPOSTS = _any(
    r"""related\b(?! work), see also, read (?:more|also|next), also read, more (?:from|on|like),
    you (?:may|might) also, recommended(?: for| read| stor| art|$), most (?:read|popular),
    (?:recent|latest|popular|similar) (?:posts|articles|stories|news), (?:table of )?contents$,
    on this page$, in this article$, share(?: this| on| article|$), lesen sie auch, mehr zum thema, siehe auch,
    auch interessant, ähnliche (?:beiträge|artikel), das könnte, (?:à )?lire aussi, voir aussi,
    sur le même, véase también, te puede interesar, (?:lee|leia|veja) (?:también|também|mais),
    leggi anche, lees ook, les også, läs (?:också|mer), loe (?:ka|lisaks), přečtěte si,
    související, súvisiace, (?:czytaj|zobacz) (?:też|także), pročitajte, ilgili haber,
    читайте также, см\. также, اقرأ أيض, 相关(?:阅读|新闻|文章), 関連記事, 관련 ?기사"""
)

# Words that a site says to its visitor, in lower case.
NOTICES = _any(
    r"""©, all rights reserved, (?:we|site|website) uses? cookies, accept (?:all )?cookies,
    (?:our|the) (?:privacy|cookie) policy, our (?:\w+ )?(?:\w+ )?newsletters?, to your inbox,
    in your inbox, ^sign up (?:for|to|now|here), ^subscribe\b, subscribe (?:now|today|to our),
    already a (?:subscriber|member), to continue reading, follow (?:us|me) on, ^follow .* on (?:tw|x\b|in|fa),
    affiliate (?:links?|commission), (?:earn|receive) (?:a|an) (?:small )?(?:commission|affiliate),
    (?:enable|requires?|disabled?) javascript, javascript is (?:disabled|required),
    your browser (?:does not|doesn.t|is), ad.?blocker, contributed to this (?:report|story|article),
    ^(?:additional )?reporting by, ^this (?:article|story|post) (?:was|first|originally),
    ^this entry was posted, ^click here, ^last (?:updated|edited|modified), ^(?:was|is) this (?:page|article) helpful,
    ^(?:photo|image|picture|foto|bild|source|credit|quelle)s?(?: credit)? ?:, getty images, ap photo,
    [(.] ?(?:photo|foto|bild|image)(?: credit)? ?:, ^(?:header|featured) image, listen to this (?:article|story),
    this audio is, (?:let us know|tell us|share your thoughts) .*in the comments, ^read (?:more|also|next) ?:,
    ^related ?:, ^advertisement\b, ^(?:download|get) (?:our|the) (?:\w+ )?(?:\w+ )?app\b, preferred source,
    alle rechte vorbehalten, (?:verwende[nt]|nutz(?:en|t)) (?:wir )?cookies, unsere[nm]? (?:\S+ )?newsletter,
    jetzt (?:abonnieren|anmelden), datenschutzerklärung, tous droits réservés, abonnez-vous,
    réservée? aux abonnés, utilis\w+ des cookies, notre newsletter, derechos reservados,
    suscríbete, (?:utiliza|usa)(?:mos)? cookies, direitos reservados, riproduzione riservata,
    iscriviti alla, všechna práva vyhrazena, (?:po)?užív\w+ (?:soubory |súbory )?cookie,
    plików cookie, prawa zastrzeżone, informasjonskapsler, kasuta\w+ küpsis, koristi\w* kolačić,
    hakları saklıdır, çerez\w* kullan, все права защищены, подписывайтесь, версия для печати,
    جميع الحقوق محفوظة, 版权所有, 责任编辑, 未经授权, 無断転載, 무단 ?전재"""
)

# What closes an article without being part of it: a note on its author, or an update's stamp.
AFTERWORD = re.compile(
    r"(?:\S+ ){1,4}(?:is|ist|est|es) (?:an? |the |\S+['’]s |freier? |une? )?(?:\S+ ){0,5}"
    r"(?:writer|reporter|editor|journalist|correspondent|columnist|contributor|author|blogger"
    r"|Redakteur|Journalist|Autor|periodista)"
    r"|This (?:story|article|post) has been updated|(?:Disclaimer|Disclosure|Editor.s [Nn]ote):"
)

# The opening of a line that says who wrote a text, or when.
BYLINE = re.compile(
    r"(?:By|BY|by|Von|Par|Por|Di|Av|Door|Autor:?|Text:|Written by|Posted (?:by|on|in)|Words by"
    r"|Published|Updated|Reviewed by|Edited by|Veröffentlicht|Publié|Mis à jour)"
    r":? (?:on |le |am )?[A-ZÀ-Ž\d]"
)
