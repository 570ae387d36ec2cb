// The constants of mpi.h, as [MPICH, standard ABI, Open MPI].
// Where an ABI lacks a name, the name has a number that this ABI leaves unused.

// Ranks, tags and other special numbers
integers! {
    MPI_SUCCESS = [0, 0, 0];
    MPI_ANY_SOURCE = [-2, -1, -1];
    MPI_ANY_TAG = [-1, -2, -1];
    MPI_PROC_NULL = [-1, -3, -2];
    MPI_ROOT = [-3, -4, -4];
    MPI_UNDEFINED = [-32766, -32766, -32766];
    MPI_BSEND_OVERHEAD = [96, 512, 128];
    MPI_ERR_LASTCODE = [0x3fffffff, 16383, 92];
}

// Lengths of strings
integers! {
    MPI_MAX_DATAREP_STRING = [128, 128, 128];
    MPI_MAX_ERROR_STRING = [512, 512, 256];
    MPI_MAX_INFO_KEY = [255, 256, 36];
    MPI_MAX_INFO_VAL = [1024, 1024, 256];
    MPI_MAX_LIBRARY_VERSION_STRING = [8192, 8192, 256];
    MPI_MAX_OBJECT_NAME = [128, 128, 64];
    MPI_MAX_PORT_NAME = [256, 1024, 1024];
    MPI_MAX_PROCESSOR_NAME = [128, 256, 256];
    MPI_MAX_PSET_NAME_LEN = [256, 1024, 512];
    MPI_MAX_STRINGTAG_LEN = [256, 1024, 1024];
}

// The status in Fortran
integers! {
    MPI_F_STATUS_SIZE = [5, 8, 6];
    MPI_F_SOURCE = [2, 0, 0];
    MPI_F_TAG = [3, 1, 1];
    MPI_F_ERROR = [4, 2, 2];
}

// Thread levels
integers! {
    MPI_THREAD_SINGLE = [0, 0, 0];
    MPI_THREAD_FUNNELED = [1, 1024, 1];
    MPI_THREAD_SERIALIZED = [2, 2048, 2];
    MPI_THREAD_MULTIPLE = [3, 4096, 3];
}

// Groups, communicators and topologies
integers! {
    MPI_IDENT = [0, 201, 0];
    MPI_CONGRUENT = [1, 202, 1];
    MPI_SIMILAR = [2, 203, 2];
    MPI_UNEQUAL = [3, 204, 3];
    MPI_CART = [2, 211, 1];
    MPI_GRAPH = [1, 212, 2];
    MPI_DIST_GRAPH = [3, 213, 3];
    MPI_COMM_TYPE_SHARED = [1, 221, 0];
    MPI_COMM_TYPE_HW_GUIDED = [2, 223, 13];
    MPI_COMM_TYPE_HW_UNGUIDED = [3, 222, 12];
    MPI_COMM_TYPE_RESOURCE_GUIDED = [4, 224, 14];
}

// Attribute keys
integers! {
    MPI_KEYVAL_INVALID = [0x24000000, 0, -1];
    MPI_TAG_UB = [0x64400001, 501, 0];
    MPI_HOST = [0x64400003, 503, 1];
    MPI_IO = [0x64400005, 502, 2];
    MPI_WTIME_IS_GLOBAL = [0x64400007, 504, 3];
    MPI_UNIVERSE_SIZE = [0x64400009, 507, 6];
    MPI_LASTUSEDCODE = [0x6440000b, 506, 5];
    MPI_APPNUM = [0x6440000d, 505, 4];
    MPI_WIN_BASE = [0x66000001, 601, 7];
    MPI_WIN_SIZE = [0x66000003, 603, 8];
    MPI_WIN_DISP_UNIT = [0x66000005, 602, 9];
    MPI_WIN_CREATE_FLAVOR = [0x66000007, 604, 10];
    MPI_WIN_MODEL = [0x66000009, 605, 11];
}

// Datatypes
integers! {
    MPI_ORDER_C = [56, 12, 0];
    MPI_ORDER_FORTRAN = [57, 15, 1];
    MPI_DISTRIBUTE_BLOCK = [121, 17, 0];
    MPI_DISTRIBUTE_CYCLIC = [122, 18, 1];
    MPI_DISTRIBUTE_NONE = [123, 16, 2];
    MPI_DISTRIBUTE_DFLT_DARG = [-49767, 19, -1];
    MPI_TYPECLASS_INTEGER = [2, 192, 1];
    MPI_TYPECLASS_REAL = [1, 193, 2];
    MPI_TYPECLASS_COMPLEX = [3, 194, 3];
    MPI_COMBINER_NAMED = [1, 101, 0];
    MPI_COMBINER_DUP = [2, 102, 1];
    MPI_COMBINER_CONTIGUOUS = [3, 103, 2];
    MPI_COMBINER_VECTOR = [4, 104, 3];
    MPI_COMBINER_HVECTOR = [6, 105, 5];
    MPI_COMBINER_INDEXED = [7, 106, 6];
    MPI_COMBINER_HINDEXED = [9, 107, 8];
    MPI_COMBINER_INDEXED_BLOCK = [10, 108, 9];
    MPI_COMBINER_HINDEXED_BLOCK = [19, 109, 18];
    MPI_COMBINER_STRUCT = [12, 110, 11];
    MPI_COMBINER_SUBARRAY = [13, 111, 12];
    MPI_COMBINER_DARRAY = [14, 112, 13];
    MPI_COMBINER_F90_REAL = [15, 113, 14];
    MPI_COMBINER_F90_COMPLEX = [16, 114, 15];
    MPI_COMBINER_F90_INTEGER = [17, 115, 16];
    MPI_COMBINER_RESIZED = [18, 116, 17];
    MPI_COMBINER_VALUE_INDEX = [20, 117, 19];
    MPI_COMBINER_HVECTOR_INTEGER = [5, 181, 4];
    MPI_COMBINER_HINDEXED_INTEGER = [8, 182, 7];
    MPI_COMBINER_STRUCT_INTEGER = [11, 183, 10];
}

// Windows
integers! {
    MPI_LOCK_EXCLUSIVE = [234, 301, 1];
    MPI_LOCK_SHARED = [235, 302, 2];
    MPI_MODE_NOCHECK = [1024, 1024, 1];
    MPI_MODE_NOPRECEDE = [8192, 2048, 2];
    MPI_MODE_NOPUT = [4096, 4096, 4];
    MPI_MODE_NOSTORE = [2048, 8192, 8];
    MPI_MODE_NOSUCCEED = [16384, 16384, 16];
    MPI_WIN_FLAVOR_CREATE = [1, 311, 1];
    MPI_WIN_FLAVOR_ALLOCATE = [2, 312, 2];
    MPI_WIN_FLAVOR_DYNAMIC = [3, 313, 3];
    MPI_WIN_FLAVOR_SHARED = [4, 314, 4];
    MPI_WIN_SEPARATE = [1, 322, 1];
    MPI_WIN_UNIFIED = [2, 321, 0];
}

// Files
integers! {
    MPI_MODE_APPEND = [128, 1, 128];
    MPI_MODE_CREATE = [1, 2, 1];
    MPI_MODE_DELETE_ON_CLOSE = [16, 4, 16];
    MPI_MODE_EXCL = [64, 8, 64];
    MPI_MODE_RDONLY = [2, 16, 2];
    MPI_MODE_RDWR = [8, 32, 8];
    MPI_MODE_SEQUENTIAL = [256, 64, 256];
    MPI_MODE_UNIQUE_OPEN = [32, 128, 32];
    MPI_MODE_WRONLY = [4, 256, 4];
    MPI_SEEK_SET = [600, 403, 600];
    MPI_SEEK_CUR = [602, 401, 602];
    MPI_SEEK_END = [604, 402, 604];
}

// The tool interface
integers! {
    MPI_T_ERR_CANNOT_INIT = [61, 1001, 56];
    MPI_T_ERR_NOT_ACCESSIBLE = [79, 1002, 81];
    MPI_T_ERR_NOT_INITIALIZED = [60, 1003, 55];
    MPI_T_ERR_NOT_SUPPORTED = [78, 1004, 82];
    MPI_T_ERR_MEMORY = [59, 1005, 54];
    MPI_T_ERR_INVALID = [74, 1006, 72];
    MPI_T_ERR_INVALID_INDEX = [62, 1007, 57];
    MPI_T_ERR_INVALID_ITEM = [63, 1008, 58];
    MPI_T_ERR_INVALID_SESSION = [67, 1009, 62];
    MPI_T_ERR_INVALID_HANDLE = [64, 1010, 59];
    MPI_T_ERR_INVALID_NAME = [73, 1011, 73];
    MPI_T_ERR_OUT_OF_HANDLES = [65, 1012, 60];
    MPI_T_ERR_OUT_OF_SESSIONS = [66, 1013, 61];
    MPI_T_ERR_CVAR_SET_NOT_NOW = [68, 1014, 63];
    MPI_T_ERR_CVAR_SET_NEVER = [69, 1015, 64];
    MPI_T_ERR_PVAR_NO_WRITE = [71, 1016, 66];
    MPI_T_ERR_PVAR_NO_STARTSTOP = [70, 1017, 65];
    MPI_T_ERR_PVAR_NO_ATOMIC = [72, 1018, 67];
    MPI_T_VERBOSITY_USER_BASIC = [221, 9, 0];
    MPI_T_VERBOSITY_USER_DETAIL = [222, 10, 1];
    MPI_T_VERBOSITY_USER_ALL = [223, 12, 2];
    MPI_T_VERBOSITY_TUNER_BASIC = [224, 17, 3];
    MPI_T_VERBOSITY_TUNER_DETAIL = [225, 18, 4];
    MPI_T_VERBOSITY_TUNER_ALL = [226, 20, 5];
    MPI_T_VERBOSITY_MPIDEV_BASIC = [227, 33, 6];
    MPI_T_VERBOSITY_MPIDEV_DETAIL = [228, 34, 7];
    MPI_T_VERBOSITY_MPIDEV_ALL = [229, 36, 8];
    MPI_T_BIND_NO_OBJECT = [9700, 1, 0];
    MPI_T_BIND_MPI_COMM = [9701, 2, 1];
    MPI_T_BIND_MPI_DATATYPE = [9702, 3, 2];
    MPI_T_BIND_MPI_ERRHANDLER = [9703, 4, 3];
    MPI_T_BIND_MPI_FILE = [9704, 5, 4];
    MPI_T_BIND_MPI_GROUP = [9705, 6, 5];
    MPI_T_BIND_MPI_OP = [9706, 7, 6];
    MPI_T_BIND_MPI_REQUEST = [9707, 8, 7];
    MPI_T_BIND_MPI_WIN = [9708, 9, 8];
    MPI_T_BIND_MPI_MESSAGE = [9709, 10, 9];
    MPI_T_BIND_MPI_INFO = [9710, 11, 10];
    MPI_T_BIND_MPI_SESSION = [9711, 12, 11];
    MPI_T_SCOPE_CONSTANT = [60438, 1, 0];
    MPI_T_SCOPE_READONLY = [60439, 2, 1];
    MPI_T_SCOPE_LOCAL = [60440, 3, 2];
    MPI_T_SCOPE_GROUP = [60441, 4, 3];
    MPI_T_SCOPE_GROUP_EQ = [60442, 5, 4];
    MPI_T_SCOPE_ALL = [60443, 6, 5];
    MPI_T_SCOPE_ALL_EQ = [60444, 7, 6];
    MPI_T_PVAR_CLASS_STATE = [240, 1, 0];
    MPI_T_PVAR_CLASS_LEVEL = [241, 2, 1];
    MPI_T_PVAR_CLASS_SIZE = [242, 3, 2];
    MPI_T_PVAR_CLASS_PERCENTAGE = [243, 4, 3];
    MPI_T_PVAR_CLASS_HIGHWATERMARK = [244, 5, 4];
    MPI_T_PVAR_CLASS_LOWWATERMARK = [245, 6, 5];
    MPI_T_PVAR_CLASS_COUNTER = [246, 7, 6];
    MPI_T_PVAR_CLASS_AGGREGATE = [247, 8, 7];
    MPI_T_PVAR_CLASS_TIMER = [248, 9, 8];
    MPI_T_PVAR_CLASS_GENERIC = [249, 10, 9];
    MPI_T_CB_REQUIRE_NONE = [0, 0, 0];
    MPI_T_CB_REQUIRE_MPI_RESTRICTED = [1, 3, 1];
    MPI_T_CB_REQUIRE_THREAD_SAFE = [2, 15, 2];
    MPI_T_CB_REQUIRE_ASYNC_SIGNAL_SAFE = [3, 63, 3];
    MPI_T_SOURCE_ORDERED = [0, 1, 0];
    MPI_T_SOURCE_UNORDERED = [1, 2, 1];
}

error_classes! {
    MPI_ERR_BUFFER Buffer = [1, 1, 1];
    MPI_ERR_COUNT Count = [2, 2, 2];
    MPI_ERR_TYPE Type = [3, 3, 3];
    MPI_ERR_TAG Tag = [4, 4, 4];
    MPI_ERR_COMM Comm = [5, 5, 5];
    MPI_ERR_RANK Rank = [6, 6, 6];
    MPI_ERR_REQUEST Request = [19, 7, 7];
    MPI_ERR_ROOT Root = [7, 8, 8];
    MPI_ERR_GROUP Group = [8, 9, 9];
    MPI_ERR_OP Op = [9, 10, 10];
    MPI_ERR_TOPOLOGY Topology = [10, 11, 11];
    MPI_ERR_DIMS Dims = [11, 12, 12];
    MPI_ERR_ARG Arg = [12, 13, 13];
    MPI_ERR_UNKNOWN Unknown = [13, 14, 14];
    MPI_ERR_TRUNCATE Truncate = [14, 15, 15];
    MPI_ERR_OTHER Other = [15, 16, 16];
    MPI_ERR_INTERN Intern = [16, 17, 17];
    MPI_ERR_PENDING Pending = [18, 18, 19];
    MPI_ERR_IN_STATUS InStatus = [17, 19, 18];
    MPI_ERR_ACCESS Access = [20, 20, 20];
    MPI_ERR_AMODE Amode = [21, 21, 21];
    MPI_ERR_ASSERT Assert = [53, 22, 22];
    MPI_ERR_BAD_FILE BadFile = [22, 23, 23];
    MPI_ERR_BASE Base = [46, 24, 24];
    MPI_ERR_CONVERSION Conversion = [23, 25, 25];
    MPI_ERR_DISP Disp = [52, 26, 26];
    MPI_ERR_DUP_DATAREP DupDatarep = [24, 27, 27];
    MPI_ERR_FILE_EXISTS FileExists = [25, 28, 28];
    MPI_ERR_FILE_IN_USE FileInUse = [26, 29, 29];
    MPI_ERR_FILE File = [27, 30, 30];
    MPI_ERR_INFO_KEY InfoKey = [29, 31, 31];
    MPI_ERR_INFO_NOKEY InfoNokey = [31, 32, 32];
    MPI_ERR_INFO_VALUE InfoValue = [30, 33, 33];
    MPI_ERR_INFO Info = [28, 34, 34];
    MPI_ERR_IO Io = [32, 35, 35];
    MPI_ERR_KEYVAL Keyval = [48, 36, 36];
    MPI_ERR_LOCKTYPE Locktype = [47, 37, 37];
    MPI_ERR_NAME Name = [33, 38, 38];
    MPI_ERR_NO_MEM NoMem = [34, 39, 39];
    MPI_ERR_NOT_SAME NotSame = [35, 40, 40];
    MPI_ERR_NO_SPACE NoSpace = [36, 41, 41];
    MPI_ERR_NO_SUCH_FILE NoSuchFile = [37, 42, 42];
    MPI_ERR_PORT Port = [38, 43, 43];
    MPI_ERR_QUOTA Quota = [39, 44, 44];
    MPI_ERR_READ_ONLY ReadOnly = [40, 45, 45];
    MPI_ERR_RMA_ATTACH RmaAttach = [56, 46, 69];
    MPI_ERR_RMA_CONFLICT RmaConflict = [49, 47, 46];
    MPI_ERR_RMA_RANGE RmaRange = [55, 48, 68];
    MPI_ERR_RMA_SHARED RmaShared = [57, 49, 71];
    MPI_ERR_RMA_SYNC RmaSync = [50, 50, 47];
    MPI_ERR_SERVICE Service = [41, 51, 48];
    MPI_ERR_SIZE Size = [51, 52, 49];
    MPI_ERR_SPAWN Spawn = [42, 53, 50];
    MPI_ERR_UNSUPPORTED_DATAREP UnsupportedDatarep = [43, 54, 51];
    MPI_ERR_UNSUPPORTED_OPERATION UnsupportedOperation = [44, 55, 52];
    MPI_ERR_WIN Win = [45, 56, 53];
    MPI_ERR_RMA_FLAVOR RmaFlavor = [58, 57, 70];
    MPI_ERR_PROC_ABORTED ProcAborted = [76, 58, 74];
    MPI_ERR_VALUE_TOO_LARGE ValueTooLarge = [77, 59, 79];
    MPI_ERR_SESSION Session = [75, 60, 78];
    // Open MPI has no such class, and its programs expect MPI_ERR_ARG.
    MPI_ERR_ERRHANDLER Errhandler = [80, 61, 13];
    MPI_ERR_ABI Abi = [81, 62, 83];
}

casts! {
    MPI_BOTTOM: "void *" = [0, 0, 0];
    MPI_IN_PLACE: "void *" = [-1, 1, 1];
    MPI_BUFFER_AUTOMATIC: "void *" = [-2, 2, 4];
    MPI_STATUS_IGNORE: "MPI_Status *" = [1, 0, 0];
    MPI_STATUSES_IGNORE: "MPI_Status *" = [1, 0, 0];
    MPI_ERRCODES_IGNORE: "int *" = [0, 0, 0];
    MPI_ARGV_NULL: "char **" = [0, 0, 0];
    MPI_ARGVS_NULL: "char ***" = [0, 0, 0];
    MPI_UNWEIGHTED: "int *" = [10, 10, 2];
    MPI_WEIGHTS_EMPTY: "int *" = [11, 11, 3];
    MPI_DISPLACEMENT_CURRENT: "MPI_Offset" = [-54278278, -1, -54278278];
    MPI_CONVERSION_FN_NULL: "MPI_Datarep_conversion_function *" = [0, 0, 0];
    MPI_CONVERSION_FN_NULL_C: "MPI_Datarep_conversion_function_c *" = [0, 0, 0];
    MPI_T_ENUM_NULL: "MPI_T_enum" = [0, 0, 0];
    MPI_T_CVAR_HANDLE_NULL: "MPI_T_cvar_handle" = [0, 0, 0];
    MPI_T_PVAR_HANDLE_NULL: "MPI_T_pvar_handle" = [0, 0, 0];
    MPI_T_PVAR_SESSION_NULL: "MPI_T_pvar_session" = [0, 0, 0];
    MPI_T_PVAR_ALL_HANDLES: "MPI_T_pvar_handle" = [1, 1, -1];
}

/// Classes of the vendors' fault tolerance, which programs may ask about though we never raise them.
pub const FAULT_TOLERANCE_ERRORS: &[c_int] = [[101, 102, 103].as_slice(), &[], &[75, 76, 77]][COLUMN];
