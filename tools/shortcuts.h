/* Shortcuts for the C that mypyc generates. tools/compiler.py includes this ahead of it.
 *
 * mypyc sends whatever it cannot see into, such as a field of a msgspec struct, through CPython's most general
 * functions, which are slower than the interpreter's own specialised instructions. Each shortcut answers the common
 * case, and leaves every other, errors included, to the function that it stands in for (see the end of the file).
 * So the build works without this file, which is empty for the compilers and Pythons that it was not written for.
 */

#if defined(__GNUC__) && !defined(Py_GIL_DISABLED) && PY_VERSION_HEX < 0x030F0000

#include <structmember.h>

/* One copy of each, rather than one at each of many thousand calls. */
#define SHORTCUT static __attribute__((noinline, unused))
#define INLINE static inline __attribute__((always_inline))


/* Integers and membership. */

SHORTCUT PyObject *box(CPyTagged number) {
    static PyObject *small[1024]; /* from -1, which stands for no card and no seat */
    size_t index = CPyTagged_ShortAsSsize_t(number) + 1;
    if (CPyTagged_CheckLong(number) || index >= Py_ARRAY_LENGTH(small)) return CPyTagged_StealAsObject(number);
    if (unlikely(!small[index])) small[index] = CPyTagged_StealAsObject(number);
    return Py_NewRef(small[index]);
}

SHORTCUT int contains(PyObject *items, PyObject *wanted) {
    bool is_text = PyUnicode_CheckExact(wanted);
    if (!PyTuple_CheckExact(items) || !(is_text || PyLong_CheckExact(wanted))) return PySequence_Contains(items, wanted);
    for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(items); i++) {
        PyObject *item = PyTuple_GET_ITEM(items, i);
        if (item == wanted) return true;
        if (Py_TYPE(item) != Py_TYPE(wanted)) return PySequence_Contains(items, wanted);
        if (is_text ? CPyStr_Equal(item, wanted)
                    : CPyTagged_IsEq(CPyTagged_BorrowFromObject(item), CPyTagged_BorrowFromObject(wanted))) return true;
    }
    return false;
}


/* Dictionaries, which include each module's globals. A key that is the very object stored needs no comparing. */

typedef struct {
    Py_ssize_t references;
    uint8_t log2_size, log2_index_bytes, kind;
    uint32_t version;
    Py_ssize_t usable, entries;
    char indices[];
} DictKeys; /* CPython's _dictkeysobject */

enum { ANY_KEYS = 0, STRING_KEYS = 1, EMPTY_SLOT = -1 };
typedef enum { UNSURE = -1, ABSENT, PRESENT } Presence;

INLINE Presence probe(DictKeys *keys, int kind, PyObject *key, Py_hash_t hash, PyObject **value) {
    if (keys->kind != kind || hash == -1 || keys->log2_size > 15) return UNSURE;
    PyObject **entries = (PyObject **)(keys->indices + ((size_t)1 << keys->log2_index_bytes));
    size_t mask = ((size_t)1 << keys->log2_size) - 1, perturb = hash;
    for (size_t slot = hash & mask;; perturb >>= 5, slot = (slot * 5 + perturb + 1) & mask) {
        Py_ssize_t index = keys->log2_size < 8 ? ((int8_t *)keys->indices)[slot] : ((int16_t *)keys->indices)[slot];
        if (index == EMPTY_SLOT) return ABSENT;
        if (index < 0) continue; /* deleted */
        /* An entry is a key and its value, after the key's hash unless all keys are strings. */
        PyObject **pair = kind == STRING_KEYS ? entries + 2 * index : entries + 3 * index + 1;
        if (likely(pair[0] == key)) {
            *value = pair[1];
            return PRESENT;
        }
        if ((kind == STRING_KEYS ? ((PyASCIIObject *)pair[0])->hash : (Py_hash_t)pair[-1]) == hash) return UNSURE;
    }
}

INLINE Presence look_up(PyObject *dict, PyObject *key, PyObject **value) {
    if (!PyDict_CheckExact(dict)) return UNSURE;
    DictKeys *keys = (DictKeys *)((PyDictObject *)dict)->ma_keys;
    if (PyUnicode_CheckExact(key)) return probe(keys, STRING_KEYS, key, ((PyASCIIObject *)key)->hash, value);
    if (!PyLong_CheckExact(key)) return UNSURE;
    CPyTagged number = CPyTagged_BorrowFromObject(key);
    if (CPyTagged_CheckLong(number) || number > INT_MAX) return UNSURE;
    return probe(keys, ANY_KEYS, key, CPyTagged_ShortAsSsize_t(number), value); /* it is its own hash */
}

SHORTCUT PyObject *dict_item(PyObject *dict, PyObject *key) {
    PyObject *value;
    return look_up(dict, key, &value) == PRESENT ? Py_NewRef(value) : CPyDict_GetItem(dict, key);
}

SHORTCUT PyObject *dict_get(PyObject *dict, PyObject *key, PyObject *fallback) {
    PyObject *value = fallback;
    return look_up(dict, key, &value) == UNSURE ? CPyDict_Get(dict, key, fallback) : Py_NewRef(value);
}

SHORTCUT int dict_has(PyObject *dict, PyObject *key) {
    PyObject *value;
    Presence presence = look_up(dict, key, &value);
    return presence == UNSURE ? PyDict_Contains(dict, key) : presence;
}


/* Attributes. What a name means on a type holds for as long as the type keeps its version tag. */

typedef struct {
    PyObject *name;
    unsigned int version;
    unsigned short offset;  /* of a slot, such as a struct's field; or 0 */
    bool writable;
    PyGetSetDef *accessors; /* of a compiled class's attribute; or NULL */
} Attribute;

static Attribute attributes[1 << 12];

INLINE Attribute *entry_for(PyObject *object, PyObject *name) {
    return &attributes[(((size_t)name >> 4) + Py_TYPE(object)->tp_version_tag * 613) % Py_ARRAY_LENGTH(attributes)];
}

INLINE bool is_about(Attribute *known, PyObject *object, PyObject *name) {
    return known->name == name && known->version == Py_TYPE(object)->tp_version_tag;
}

INLINE PyObject **field(Attribute *known, PyObject *object) {
    return (PyObject **)((char *)object + known->offset);
}

/* A struct that is not frozen sets a field in the ordinary way, and then sees to the collector's tracking. */
static bool sets_plainly(PyTypeObject *type) {
    PyTypeObject *root = type;
    while (root && strcmp(root->tp_name, "Struct") != 0) root = root->tp_base;
    return root && type->tp_setattro == root->tp_setattro;
}

SHORTCUT Attribute *learn(PyObject *object, PyObject *name) {
    PyTypeObject *type = Py_TYPE(object);
    bool ordinary = PyUnicode_CheckExact(name) && type->tp_getattro == PyObject_GenericGetAttr;
    PyObject *found = ordinary ? _PyType_Lookup(type, name) : NULL; /* gives the type a version tag */
    Attribute *known = entry_for(object, name);
    Py_XDECREF(known->name);
    *known = (Attribute){Py_NewRef(name), type->tp_version_tag};
    if (!found || !type->tp_version_tag) return known;
    if (Py_IS_TYPE(found, &PyMemberDescr_Type) && PyType_IsSubtype(type, PyDescr_TYPE(found))) {
        PyMemberDef *member = ((PyMemberDescrObject *)found)->d_member;
        if (member->type == T_OBJECT_EX && !member->flags && member->offset <= USHRT_MAX) {
            known->offset = member->offset;
            known->writable = sets_plainly(type);
        }
    } else if (Py_IS_TYPE(found, &PyGetSetDescr_Type) && PyType_IsSubtype(type, PyDescr_TYPE(found))) {
        PyGetSetDef *accessors = ((PyGetSetDescrObject *)found)->d_getset;
        if (accessors->get) known->accessors = accessors;
    }
    return known;
}

INLINE Attribute *attribute(PyObject *object, PyObject *name) {
    Attribute *known = entry_for(object, name);
    return likely(is_about(known, object, name)) ? known : learn(object, name);
}

SHORTCUT PyObject *get_other_attribute(PyObject *object, PyObject *name) {
    PyGetSetDef *accessors = attribute(object, name)->accessors;
    return accessors ? accessors->get(object, accessors->closure) : PyObject_GetAttr(object, name);
}

SHORTCUT PyObject *get_attribute(PyObject *object, PyObject *name) {
    Attribute *known = entry_for(object, name);
    if (likely(is_about(known, object, name) && known->offset && *field(known, object))) {
        return Py_NewRef(*field(known, object));
    }
    return get_other_attribute(object, name);
}

SHORTCUT int set_attribute(PyObject *object, PyObject *name, PyObject *value) {
    Attribute *known = attribute(object, name);
    if (!known->writable || !value) return PyObject_SetAttr(object, name, value);
    if (PyType_IS_GC(Py_TYPE(value)) && PyType_IS_GC(Py_TYPE(object)) && !PyObject_GC_IsTracked(object)) {
        return PyObject_SetAttr(object, name, value);
    }
    Py_XSETREF(*field(known, object), Py_NewRef(value));
    return 0;
}


/* Calls. */

SHORTCUT PyObject *call(PyObject *callable, PyObject *const *args, size_t count, PyObject *keywords) {
    PyTypeObject *type = Py_TYPE(callable);
    vectorcallfunc direct = NULL;
    if (type->tp_flags & Py_TPFLAGS_HAVE_VECTORCALL) {
        direct = *(vectorcallfunc *)((char *)callable + type->tp_vectorcall_offset);
    }
    return (direct ? direct : PyObject_Vectorcall)(callable, args, count, keywords);
}

/* A callable that an attribute holds. Its owner comes first in `args`, and is not passed on. */
SHORTCUT PyObject *call_attribute(PyObject *name, PyObject *const *args, size_t count, PyObject *keywords) {
    Attribute *known = attribute(args[0], name);
    if (!known->offset && !known->accessors) return PyObject_VectorcallMethod(name, args, count, keywords);
    PyObject *callable = get_attribute(args[0], name);
    if (!callable) return NULL;
    PyObject *result = call(callable, args + 1, PyVectorcall_NARGS(count) - 1, keywords);
    Py_DECREF(callable);
    return result;
}

/* The arguments of `def f(a, b)`, when all are given by position. */
INLINE bool take_all(PyObject *const *args, size_t count, PyObject **targets[], size_t expected) {
    if (count != expected) return false;
    for (size_t i = 0; i < expected; i++) *targets[i] = args[i];
    return true;
}

/* The arguments of `def f(a, b, *rest)`, given by position. Its format is "%OO:f"; its targets are rest, NULL, a, b. */
SHORTCUT bool take_starred(PyObject *const *args, Py_ssize_t count, const char *format, PyObject **targets[]) {
    if (format[0] != '%') return false;
    Py_ssize_t named = 0;
    while (format[1 + named] == 'O') named++;
    if (format[1 + named] != ':' || count < named || !targets[0] || targets[1]) return false;
    PyObject *rest = PyTuple_New(count - named);
    if (!rest) CPyError_OutOfMemory();
    for (Py_ssize_t i = 0; i < named; i++) *targets[2 + i] = args[i];
    for (Py_ssize_t i = named; i < count; i++) PyTuple_SET_ITEM(rest, i - named, Py_NewRef(args[i]));
    *targets[0] = rest;
    return true;
}


/* The kernel pauses a game with an exception. Nobody reads its traceback, which costs a frame object a function. */

SHORTCUT void add_traceback(const char *file, const char *function, int line, PyObject *globals) {
    PyTypeObject *raised = (PyTypeObject *)PyErr_Occurred();
    if (!raised || strcmp(raised->tp_base->tp_name, "_Unwinding")) CPy_AddTraceback(file, function, line, globals);
}


#undef CPyObject_GetAttr
#define CPyObject_GetAttr get_attribute
#define PyObject_SetAttr set_attribute
#define CPyTagged_StealAsObject box
#define PySequence_Contains contains
#define CPyDict_GetItem dict_item
#define CPyDict_Get dict_get
#define CPyDict_GetWithNone(dict, key) dict_get(dict, key, Py_None)
#define PyDict_Contains dict_has
#define PyObject_Vectorcall call
#define PyObject_VectorcallMethod call_attribute
#define CPy_AddTraceback add_traceback
#define TARGETS(...) ((PyObject **[]){__VA_ARGS__})
#define CPyArg_ParseStackAndKeywordsSimple(args, count, keywords, parser, ...) \
    ((!(keywords) && take_all(args, count, TARGETS(__VA_ARGS__), sizeof TARGETS(__VA_ARGS__) / sizeof(void *))) \
     || CPyArg_ParseStackAndKeywordsSimple(args, count, keywords, parser, __VA_ARGS__))
#define CPyArg_ParseStackAndKeywords(args, count, keywords, parser, ...) \
    ((!(keywords) && take_starred(args, count, (parser)->format, TARGETS(__VA_ARGS__, NULL))) \
     || CPyArg_ParseStackAndKeywords(args, count, keywords, parser, __VA_ARGS__))

#endif
